// Passing a link on: through the share sheet, the clipboard, or a QR code.
import { css, html, type TemplateResult } from 'lit';
import type { FormContext } from '../forms/context.ts';
import { openMenu } from '../forms/menu.ts';
import { linkMessages } from './messages/index.ts';

interface Sharing {
  title: string;
  link: string;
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

export function openSharing(ui: FormContext, { title, link, code, notes }: Sharing): void {
  const t = linkMessages(ui.locale);
  const picture = code && codeView(code, t('qrCode'));
  let outcome: 'copied' | 'copyByHand' | undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      outcome = 'copied';
    } catch {
      // A page on plain HTTP has no clipboard.
      outcome = 'copyByHand';
    }
    ui.requestUpdate();
  }
  const share = (): Promise<unknown> =>
    navigator
      .share({ text: title, url: link })
      .catch(({ name }: Error) => (name === 'AbortError' ? undefined : copy()));
  const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();

  openMenu(
    ui,
    title,
    () => [!!navigator.share && [t('share'), share], [t('copy'), copy]],
    () =>
      html`${picture}
        <p class="text">${notes.filter(Boolean).join(' ')}</p>
        <p class="text" role="status"><b>${outcome === 'copied' ? t(outcome) : ''}</b></p>
        ${outcome === 'copyByHand' ? html`<label>${t(outcome)}<input readonly .value=${link} @focus=${selectAll} /></label>` : ''}`,
  );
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
