// Passing a link on: through the share sheet, the clipboard, or a QR code.
import { css, html, type TemplateResult } from 'lit';
import type { FormContext } from '../forms/context.ts';
import { linkMessages } from './messages/index.ts';

export interface Sharing {
  title: string;
  /** Several, where one would be too long. */
  links: string[];
  code?: boolean[][];
  notes: (string | false)[];
}

/** Modules. */
const QUIET_ZONE = 4;

function codeView(code: boolean[][], label: string): TemplateResult {
  const side = code.length + 2 * QUIET_ZONE;
  const squares = code.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg
    class="qr-code"
    role="img"
    aria-label=${label}
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
  >
    <path d=${squares.join('')} />
  </svg>`;
}

/** What a dialog shows of a link, and the ways to pass it on. */
export function sharingOf(
  ui: Pick<FormContext, 'locale' | 'requestUpdate'>,
  { title, links, code, notes }: Sharing,
): { view(): TemplateResult; choices: [label: string, run: () => unknown][] } {
  const t = linkMessages(ui.locale);
  const picture = code && codeView(code, t('qrCode'));
  const numbered = (text: string, link: string): string =>
    links.length > 1 ? `${text} (${links.indexOf(link) + 1}/${links.length})` : text;
  let last: { link: string; isCopied: boolean } | undefined;

  async function copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      last = { link, isCopied: true };
    } catch {
      // A page on plain HTTP has no clipboard.
      last = { link, isCopied: false };
    }
    ui.requestUpdate();
  }
  const share = (link: string): Promise<unknown> =>
    navigator
      .share({ text: numbered(title, link), url: link })
      .catch(({ name }: Error) => (name === 'AbortError' ? undefined : copy(link)));
  const ways = Object.entries('share' in navigator ? { share, copy } : { copy });
  const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();

  return {
    choices: links.flatMap((link) =>
      ways.map(([name, way]): [string, () => unknown] => [
        numbered(t(name as 'share' | 'copy'), link),
        () => way(link),
      ]),
    ),
    view: () =>
      html`${picture}
        <p class="text">
          ${[...notes, links.length > 1 && t('severalLinks', { count: links.length })].filter(Boolean).join(' ')}
        </p>
        <p class="text" role="status"><b>${last?.isCopied ? numbered(t('copied'), last.link) : ''}</b></p>
        ${last?.isCopied === false ? html`<label>${t('copyByHand')}<input readonly .value=${last.link} @focus=${selectAll} /></label>` : ''}`,
  };
}

export const sharingStyles = css`
  .qr-code {
    display: block;
    width: min(100%, 56vh);
    margin: auto;
    border-radius: 4px;
    background: #fff;
    fill: #000;
    forced-color-adjust: none;
  }
`;
