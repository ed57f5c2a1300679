// What an import will do, or why it cannot, over the choices that change that.
import { html, type TemplateResult } from 'lit';
import { COLUMNS } from '../../../core/import/columns/names.ts';
import { CORRECTION_CHOICES, TABLE_KINDS } from '../../../core/import/options.ts';
import type { Layout } from '../../../core/import/shapes/reading.ts';
import { button, checkbox, select } from '../../shared/controls.ts';
import { importMessages } from './messages/index.ts';
import type { Choices, Plan } from './plan.ts';
import {
  differingRows,
  doubtWords,
  faultWords,
  firstFew,
  gainWords,
  meaningWords,
  noteWords,
  placeWords,
  WORDED,
} from './words.ts';

export interface Preview {
  locale: string;
  plan: Plan;
  choices: Choices;
  /** The title of the league on the desk, where the import may go into that or into a new one. */
  league?: string;
  choose(changes: Choices): void;
  accept(): void;
  cancel(): void;
}

const ENCODINGS = [
  'utf-8',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'macintosh',
  'utf-16le',
  'utf-16be',
];
/** Faults that saying which column is which can mend. */
const OF_COLUMNS = /^(noHeader|twinColumns|unreadScore|notAName|teamAsPlayer|notLegs)$/;

const listView = (items: string[]): unknown =>
  items.length
    ? html`<ul>
        ${items.map((item) => html`<li>${item}</li>`)}
      </ul>`
    : '';

function layoutView({ locale, plan, choices, choose }: Preview, layout: Layout): TemplateResult {
  const t = importMessages(locale);
  const meanings = ['', ...new Set([...WORDED, ...COLUMNS])].map(
    (meaning) => [meaning, meaningWords(locale, meaning) || '–'] as const,
  );
  const { rows } = plan.source!.tables.find(({ sheet }) => sheet === layout.sheet)!;
  const example = rows.find(({ line }) => line > layout.line)?.cells ?? [];
  const headers = layout.columns.map(({ header }) => header);
  const columnView = ({ header, meaning }: Layout['columns'][number], index: number): TemplateResult => {
    const isOnlyOne = header && headers.indexOf(header) === headers.lastIndexOf(header);
    const label = [header || t('column', { number: index + 1 }), example[index]?.slice(0, 24)]
      .filter(Boolean)
      .join(' · ');
    return select(label, meanings, meaning ?? '', (chosen) =>
      choose({ columns: { ...choices.columns, [isOnlyOne ? header : index + 1]: chosen || 'ignore' } }),
    );
  };
  return html`${plan.layouts.length > 1 ? html`<b>${placeWords(locale, layout)}</b>` : ''}
  ${layout.columns.map(columnView)}`;
}

function columnsView(preview: Preview): unknown {
  const { locale, plan, choices, choose } = preview;
  const t = importMessages(locale);
  const layouts = plan.layouts.filter(
    ({ id }, index, all) => all.findIndex((other) => other.id === id) === index,
  );
  if (!layouts.length || layouts.some(({ shape }) => shape === 'dartConnect')) return '';
  const kinds = [undefined, ...TABLE_KINDS].map(
    (kind) => [kind, t(kind ? `holds_${kind}` : 'automatic')] as const,
  );
  const isAsked = !!choices.columns || plan.faults.some(({ refusal }) => OF_COLUMNS.test(refusal.code));
  return html`<details ?open=${isAsked}>
    <summary>${t('whichIsWhich')}</summary>
    ${layouts.map((layout) => layoutView(preview, layout))}
    ${select(t('holds'), kinds, choices.holds, (holds) => choose({ holds }))}
    ${checkbox(t('headerless'), !!choices.headerless, (headerless) => choose({ headerless, columns: {} }))}
  </details>`;
}

/** Each is offered once the file calls for it. */
function questionsView({ locale, plan, choices, league, choose }: Preview): unknown[] {
  const t = importMessages(locale);
  const has = (...codes: string[]): boolean =>
    plan.faults.some(({ refusal }) => codes.includes(refusal.code));
  const orders = ([undefined, 'dmy', 'mdy'] as const).map(
    (order) => [order, t(order ?? 'automatic')] as const,
  );
  const encodings = [undefined, ...ENCODINGS].map((name) => [name, name ?? t('automatic')] as const);
  const corrections = CORRECTION_CHOICES.map((choice) => [choice, t(choice)] as const);
  return [
    league &&
      select(
        t('into'),
        [
          [false, league],
          [true, t('newLeague')],
        ],
        !!choices.isNewLeague,
        (isNewLeague) => choose({ isNewLeague }),
      ),
    (choices.addPlayers !== undefined || has('unknownPlayer', 'strangeTeam')) &&
      checkbox(t('addPlayers'), !!choices.addPlayers, (addPlayers) => choose({ addPlayers })),
    (choices.dateOrder || has('ambiguousDate')) &&
      select(t('dateOrder'), orders, choices.dateOrder, (dateOrder) => choose({ dateOrder })),
    (choices.encoding || has('garbledName', 'notATable')) &&
      select(t('encoding'), encodings, choices.encoding, (encoding) => choose({ encoding })),
    (choices.corrections || (plan.imported && differingRows(plan.imported).length)) &&
      select(t('corrections'), corrections, choices.corrections ?? 'skip', (choice) =>
        choose({ corrections: choice }),
      ),
  ].map((question) => question || '');
}

export function previewView(preview: Preview): TemplateResult {
  const { locale, plan, accept, cancel } = preview;
  const t = importMessages(locale);
  const { before, imported, faults, notes } = plan;
  const gains = imported ? gainWords(locale, before, imported) : [];
  return html`<div class="import">
    <div role="status">
      <p><b>${t(!imported ? 'cannot' : gains.length ? 'willDo' : 'nothingNew')}</b></p>
      ${listView(
        imported
          ? gains
          : firstFew(
              locale,
              faults.map((fault) => faultWords(locale, fault)),
            ),
      )}
      ${imported && doubtWords(locale, before, imported).map((doubt) => html`<p>${doubt}</p>`)}
      <small
        >${firstFew(
          locale,
          notes.map((note) => noteWords(locale, note)),
        ).join(' ')}</small
      >
    </div>
    ${questionsView(preview)} ${columnsView(preview)}
    <div class="row answers">
      ${button(t('cancel'), cancel)}
      <button class="primary" ?data-focus=${!!gains.length} ?disabled=${!gains.length} @click=${accept}>
        ${t('import')}
      </button>
    </div>
  </div>`;
}
