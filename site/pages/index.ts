import { sampleLeague } from '../../core/league/sample.ts';
import { serialiseSeason } from '../../core/season/file/serialise.ts';
import { picture, picturePath } from '../art/pictures.ts';
import { SAMPLE_LEAGUE } from '../embed/elements.ts';
import { GAMES } from '../games.ts';
import { LANGUAGES } from '../messages/index.ts';
import { embedPage } from './embed.ts';
import { frontPage } from './front.ts';
import { gamePage } from './game.ts';
import { languageFolder, page, placeOf, type Content, type Place } from './layout.ts';
import { leaguePage } from './league.ts';
import { livePage } from './live.ts';
import { manifest } from './manifest.ts';

const PAGES: [folder: string, content: (place: Place) => Content][] = [
  ['', frontPage],
  ['embed/', embedPage],
  ['league/', leaguePage],
  ['live/', livePage],
  ...GAMES.map((game): (typeof PAGES)[number] => [`${game.name}/`, (place) => gamePage(place, game)]),
];

/** Fixed, so that the same source always builds the same site. */
const SAMPLE_DAY = '2026-12-01';

/** Every file of the site that is made and is no script, by its path. `sheets` are those of site/styles/, by name. */
export function renderPages(sheets: Record<string, string>): Map<string, string> {
  const files = new Map([[SAMPLE_LEAGUE, serialiseSeason(sampleLeague(SAMPLE_DAY))]]);
  for (const { name } of GAMES) files.set(picturePath(name), picture(name));
  for (const language of LANGUAGES) {
    files.set(`${languageFolder(language)}app.webmanifest`, manifest(placeOf(language, '')));
    for (const [folder, content] of PAGES) {
      const place = placeOf(language, folder);
      files.set(`${languageFolder(language)}${folder}index.html`, page(place, content(place), sheets));
    }
  }
  return files;
}
