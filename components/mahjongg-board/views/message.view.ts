import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Position } from '../../../core/mahjongg/types.ts';
import { button } from '../../shared/controls.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import type { Translator } from '../messages/index.ts';

interface MessageProps {
  t: Translator;
  locale: string;
  text: string;
  position: Position;
  isTurned: boolean;
  showsLight: boolean;
  /** Undefined while it is not known. */
  canWin?: boolean;
  /** Whether a typed pair waits for a yes or a no. */
  asks: boolean;
  onAnswer(yes: boolean): void;
}

function lightView(t: Translator, canWin?: boolean): TemplateResult {
  const [state, sign, text] =
    canWin === undefined
      ? ['unknown', '?', t('notKnown')]
      : canWin
        ? ['yes', '✓', t('canWin')]
        : ['no', '✕', t('cannotWin')];
  return html`<span class="light ${state}"><b aria-hidden="true">${sign}</b>${text}</span>`;
}

export function messageView(props: MessageProps): TemplateResult {
  const { t, locale, text, position, isTurned, showsLight, canWin, asks, onAnswer } = props;
  const shared = sharedMessages(locale);
  const advice = position.pairs.length ? t(isTurned ? 'adviceTurned' : 'advice') : '';
  return html`<div class="message" part="message">
    <p>${text || advice}</p>
    ${when(asks, () => [
      button(shared('yes'), () => onAnswer(true), 'primary'),
      button(shared('no'), () => onAnswer(false)),
    ])}
    ${when(!asks && showsLight && position.left, () => lightView(t, canWin))}
  </div>`;
}
