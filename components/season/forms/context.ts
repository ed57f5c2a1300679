import type { Dialogs } from '../../shared/dialogs.ts';

/** What a form or a menu needs to be opened. */
export interface FormContext {
  readonly dialogs: Dialogs;
  readonly locale: string;
  /** Has the open dialog drawn again. */
  requestUpdate(): void;
}
