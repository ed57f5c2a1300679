import { html } from 'lit';
import type { Dart } from '../../../core/darts/board.ts';
import { labelled, openNote } from '../../season/forms/menu.ts';
import type { FormContext } from '../../season/index.ts';
import { seasonMessages } from '../../season/messages/index.ts';
import { messages } from '../messages/index.ts';

export function openRoutes(context: FormContext, remaining: number, routes: Dart[][]): void {
  openNote(context, labelled(context, messages(context.locale)('routes'), remaining), () =>
    routes.length
      ? routes.map((route) => html`<h3>${route.join(' ')}</h3>`)
      : seasonMessages(context.locale)('nothingYet'),
  );
}
