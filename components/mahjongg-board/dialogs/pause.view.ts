import { html } from 'lit';
import type { Dialog } from '../../shared/dialogs.ts';
import { keyOf } from '../../shared/keys.ts';
import type { Translator } from '../messages/index.ts';

export const pauseDialog = (t: Translator, onResume: () => void): Dialog => ({
  title: t('pause'),
  render: () =>
    html`<div class="row">
      <button class="primary" data-focus @click=${onResume}>${t('resume')}</button>
    </div>`,
  handleKey(event) {
    const isPauseKey = keyOf(event).toUpperCase() === 'P';
    if (isPauseKey && !event.repeat) onResume();
    return isPauseKey;
  },
});
