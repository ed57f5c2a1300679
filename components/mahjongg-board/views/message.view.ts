import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../shared/controls.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import type { Translator } from '../messages/index.ts';

interface MessageProps {
  t: Translator;
  locale: string;
  text: string;
  /** What stands beside the text: a question's answers, a way to stop the solution, or the light. */
  control?: 'answers' | 'stop' | 'light';
  isLightOn: boolean;
  /** Undefined while it is not known. */
  canWin?: boolean;
  onAnswer(yes: boolean): void;
  onStop(): void;
  onLight(): void;
}

/** While it is off, it offers itself. */
function lightView({ t, isLightOn, canWin, onLight }: MessageProps): TemplateResult {
  const [state, sign, text] = !isLightOn
    ? ['off', '?', t('offerLight')]
    : canWin === undefined
      ? ['unknown', '?', t('notKnown')]
      : canWin
        ? ['yes', '✓', t('canWin')]
        : ['no', '✕', t('cannotWin')];
  return html`<button class="light ${state}" @click=${onLight}>
    <b aria-hidden="true">${sign}</b>${text}
  </button>`;
}

export function messageView(props: MessageProps): TemplateResult {
  const { t, locale, text, control, onAnswer, onStop } = props;
  const shared = sharedMessages(locale);
  const controls = {
    answers: () => [
      button(shared('yes'), () => onAnswer(true), 'primary'),
      button(shared('no'), () => onAnswer(false)),
    ],
    stop: () => button(t('stop'), onStop, 'primary'),
    light: () => lightView(props),
  };
  return html`<div class="message" part="message">
    <p>${text}</p>
    ${control ? controls[control]() : nothing}
  </div>`;
}
