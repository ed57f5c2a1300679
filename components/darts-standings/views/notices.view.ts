import { html, type TemplateResult } from 'lit';
import { fileFaultText } from '../../season/tables/file-faults.ts';
import { THEMES } from '../../shared/element/taproom-element.ts';
import { standingsMessages } from '../messages/index.ts';
import type { Problem } from '../session.ts';

export function problemText(locale: string, problem: Problem): string {
  if (problem.kind === 'refused') return fileFaultText(locale, problem.refusal);
  return standingsMessages(locale)(problem.kind, problem);
}

export const noticeView = (text: string): TemplateResult =>
  html`<p class="notice" part="notice" role="alert">${text}</p>`;

export function noticesView(locale: string, problem?: Problem, theme?: string): TemplateResult[] {
  const messages = [
    problem && problemText(locale, problem),
    theme && !THEMES.includes(theme) && standingsMessages(locale)('badTheme', { theme }),
  ];
  return messages.flatMap((text) => (text ? noticeView(text) : []));
}
