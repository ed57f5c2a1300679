import { html } from 'lit';
import type { Dialog } from '../../shared/dialogs.ts';
import type { Translator } from '../messages/index.ts';
import { entryView, refuse } from './entry.view.ts';

/** `copy` rejects where the page may not write to the clipboard. */
export function shareDialog(t: Translator, link: string, copy: () => Promise<void>): Dialog {
  const onEnter = (field: HTMLInputElement): unknown => copy().catch(() => refuse(field, t('copyByHand')));
  return {
    title: t('share'),
    render: () =>
      html`<p>${t('shareNote')}</p>
        ${entryView(t('link'), link, t('copy'), onEnter, { inputMode: 'none' })}`,
  };
}
