import { GAMES } from '../games.ts';
import { siteMessages } from '../messages/index.ts';
import type { Place } from './layout.ts';

/** One a language, so that the app opens in the language that it was installed from. */
export function manifest({ language, root }: Place): string {
  const t = siteMessages(language);
  const icon = (size: number): object => ({
    src: `${root}icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
  });
  return JSON.stringify({
    name: 'Taproom',
    description: t('tagline'),
    lang: language,
    start_url: './',
    scope: root,
    display: 'standalone',
    background_color: '#14261f',
    theme_color: '#14261f',
    icons: [icon(192), icon(512), { ...icon(512), purpose: 'maskable' }],
    shortcuts: [...GAMES.map(({ name }) => name), 'league' as const].map((name) => ({
      name: t(name),
      url: `${name}/`,
    })),
  });
}
