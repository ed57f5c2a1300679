// The card as it is on paper, checked as it is typed.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import {
  ENDS,
  formLines,
  legsBox,
  lineOfBox,
  nameBox,
  readCardForm,
  storedBoxes,
  type Boxes,
  type FormLine,
  type Reading,
} from '../../../core/league/card-form.ts';
import { cardOf, cardWorth, regularLines } from '../../../core/league/cards.ts';
import { totalOfLines } from '../../../core/league/lines.ts';
import { fixtureResult, type FixtureResult } from '../../../core/league/results.ts';
import { isStandIn, teamName } from '../../../core/league/teams.ts';
import { rostersOf } from '../../../core/league/typed-card.ts';
import type { End, Fixture } from '../../../core/league/types.ts';
import type { Season } from '../../../core/season/types.ts';
import { sum } from '../../../core/sum.ts';
import { button } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import type { Drafts } from '../controllers/drafts.ts';
import { nearPlayerDoubt } from '../dialogs/players.view.ts';
import { messages } from '../messages/index.ts';
import { fixtureWords, ruleWords, scoreWords } from '../words.ts';

/** One drawing of the form. */
interface Sheet {
  desk: DeskContext;
  season: Season;
  fixture: Fixture;
  drafts: Drafts;
  teams: string[];
  stored: Boxes;
  typed: Boxes;
  reading: Reading;
  /** As it would be, once saved. */
  result: FixtureResult;
}

/** A fault waits until its box is left; or, for a line's legs, until they are both there. */
function isPending({ drafts, reading }: Sheet, box: string): boolean {
  const code = reading.faults.get(box)?.code;
  if (code === 'legsMissing') return lineOfBox(drafts.activeBox ?? '') === lineOfBox(box);
  return box === drafts.activeBox && !box.endsWith('legs') && code !== 'scoreOverCard';
}

function newcomerWords({ desk, season, teams }: Sheet, { name, end }: { name: string; end: End }): string {
  const t = messages(desk.locale);
  if (isStandIn(name)) return t('newStandIn', { name });
  return `${t('newPlayer', { name, team: teams[end] })} ${nearPlayerDoubt(desk.locale, season, name) ?? ''}`;
}

function notesView(sheet: Sheet, isOfHere: (box: string) => boolean): TemplateResult[] {
  const { faults, newcomers } = sheet.reading;
  const shown = <Value>(notes: Map<string, Value>): [string, Value][] =>
    [...notes].filter(([box]) => isOfHere(box) && !isPending(sheet, box));
  return [
    ...shown(faults).map(
      ([box, fault]) =>
        html`<p class="note fault" id="fault-${box}" role="alert">${sheet.desk.explain(fault)}</p>`,
    ),
    ...shown(newcomers).map(
      ([, newcomer]) => html`<p class="note" role="status">${newcomerWords(sheet, newcomer)}</p>`,
    ),
  ];
}

/** A finger is spared the keyboard that a focused box would raise. */
const isByFinger = (): boolean => matchMedia('(pointer: coarse)').matches;

function boxView(
  sheet: Sheet,
  box: string,
  label: string,
  traits: { list?: string; mode?: string; placeholder?: string },
): TemplateResult {
  const { desk, drafts, fixture, stored, typed, reading } = sheet;
  const isFaulty = reading.faults.has(box) && !isPending(sheet, box);
  const type = (text: string): void =>
    drafts.type(fixture.id, box, text === (stored[box] ?? '') ? undefined : text);
  const setActive = (active?: string): void => {
    drafts.activeBox = active;
    desk.requestUpdate();
  };
  // Removing a box blurs it in mid-drawing, so this runs after.
  const leave = (): void => {
    const name = drafts.reading(desk.seasons.current ?? sheet.season, fixture).names.get(box);
    if (name && !reading.faults.has(box)) type(name);
    if (drafts.activeBox === box) setActive();
  };
  return html`<input
    name=${box}
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="next"
    aria-label=${label}
    aria-invalid=${isFaulty}
    aria-describedby=${isFaulty ? `fault-${box}` : nothing}
    list=${ifDefined(traits.list)}
    inputmode=${ifDefined(traits.mode)}
    placeholder=${ifDefined(traits.placeholder)}
    ?data-focus=${box === 'total' && !isByFinger()}
    .value=${live(typed[box] ?? stored[box] ?? '')}
    @input=${(event: Event) => {
      drafts.activeBox = box;
      type((event.target as HTMLInputElement).value);
    }}
    @focus=${() => setActive(box)}
    @blur=${() => queueMicrotask(leave)}
  />`;
}

function lineView(sheet: Sheet, { line, rule, seats }: FormLine, earlier?: FormLine): TemplateResult {
  const { desk, teams, result } = sheet;
  const t = messages(desk.locale);
  const own = result.lines.find((other) => other.line === line);
  const [kind, earlierKind] = [rule, earlier?.rule].map((each) => each && ruleWords(desk.locale, each));
  const side = (end: End): TemplateResult => {
    const label = `${t('line', { line })}, ${teams[end]}`;
    const name = (_: unknown, seat: number): TemplateResult =>
      boxView(sheet, nameBox(line, end, seat), `${label}, ${t('player')} ${seat + 1}`, {
        list: `roster-${end}`,
        placeholder: seat ? undefined : teams[end],
      });
    return html`<div class=${classMap({ 'card-side': true, won: own?.winner === end })}>
      <div class="names">${Array.from({ length: seats }, name)}</div>
      ${boxView(sheet, legsBox(line, end), `${label}, ${t('legs')}`, { mode: 'numeric' })}
    </div>`;
  };
  const soFar = own?.score && totalOfLines(result.lines.filter((other) => other.line <= line));
  return html`${kind !== earlierKind && kind ? html`<h3>${kind}</h3>` : nothing}
    <div class="card-line">
      <b>${line}</b>${ENDS.map(side)}<span class="so-far">${soFar && scoreWords(desk.locale, soFar)}</span>
    </div>
    ${own?.forfeitedBy === undefined ? nothing : html`<p class="note">${t('forfeitedBy')} ${teams[own.forfeitedBy]}</p>`}
    ${notesView(sheet, (box) => lineOfBox(box) === line)}`;
}

function rostersView({ season, fixture }: Sheet): TemplateResult {
  const rosters = rostersOf(season, fixture);
  const roster = (end: End): TemplateResult =>
    html`<p>
        ${rosters[end].map(({ name }, index) => html`<span><b>${index + 1 + end * rosters[0].length}</b> ${name}</span> `)}
      </p>
      <datalist id="roster-${end}">
        ${rosters[end].map(({ name }) => html`<option value=${name}></option>`)}
      </datalist>`;
  return html`<div class="rosters">${ENDS.map(roster)}</div>`;
}

/** What is odd about the total, though it can be saved. */
function totalDoubt({ desk, season, fixture, result: { score, disagreement } }: Sheet): string | undefined {
  const t = messages(desk.locale);
  if (disagreement)
    return t('totalDisagrees', {
      total: scoreWords(desk.locale, disagreement.written),
      lines: scoreWords(desk.locale, disagreement.lines),
    });
  const card = cardOf(season, fixture);
  const least = card
    ? cardWorth(regularLines(card).filter(({ per, legs }) => per === 'match' || 'all' in legs))
    : 0;
  return score && sum(score) < least
    ? t('totalShort', { total: scoreWords(desk.locale, score), least })
    : undefined;
}

/** What the box that is being typed in would be taken to mean. */
function promptOf(sheet: Sheet): string | undefined {
  const { activeBox = '' } = sheet.drafts;
  const { faults, newcomers, names } = sheet.reading;
  const [fault, newcomer] = [faults.get(activeBox), newcomers.get(activeBox)];
  if (fault)
    return fault.code === 'severalPlayers' ? String(fault.values.name).replaceAll(' or ', ' · ') : undefined;
  return newcomer ? newcomerWords(sheet, newcomer) : names.get(activeBox);
}

async function save(sheet: Sheet, form: Element, back: () => void): Promise<void> {
  const { desk, season, fixture, drafts, typed, reading, result } = sheet;
  const t = messages(desk.locale);
  const [fault] = [...form.querySelectorAll('input')].filter(({ name }) => reading.faults.has(name));
  if (fault) {
    fault.focus();
    // Its fault waits no longer.
    drafts.activeBox = undefined;
    return desk.requestUpdate();
  }
  const doubts = [
    ...[...reading.newcomers.values()].map((newcomer) => newcomerWords(sheet, newcomer)),
    totalDoubt(sheet) ?? [],
  ].flat();
  const isTypedIn = Object.keys(typed).length > 0;
  if (
    isTypedIn &&
    doubts.length &&
    !(await desk.dialogs.confirm(
      t('saveCardAnyway'),
      doubts.map((text) => html`<p class="text">${text}</p>`),
    ))
  )
    return;
  const name = [
    fixtureWords(desk.locale, season, fixture),
    result.score && scoreWords(desk.locale, result.score),
  ]
    .join(' ')
    .trim();
  const saved = desk.change(t('didEnter', { name }), (now, context) => {
    const { faults, season: entered } = readCardForm(now, fixture, typed, context);
    for (const refusal of faults.values()) throw refusal;
    drafts.discard(fixture.id);
    back();
    return entered;
  });
  await saved.catch((error) => desk.notices.show('refused', desk.explain(error)));
}

export function cardFormView(
  desk: DeskContext,
  season: Season,
  fixture: Fixture,
  { drafts, back }: { drafts: Drafts; back(): void },
): TemplateResult {
  const t = messages(desk.locale);
  const [typed, reading] = [drafts.of(fixture.id), drafts.reading(season, fixture)];
  const teams = [fixture.home, fixture.away].map((id) => teamName(season, id));
  const result = fixtureResult(reading.season, fixture);
  const sheet: Sheet = {
    desk,
    season,
    fixture,
    drafts,
    teams,
    stored: storedBoxes(season, fixture),
    typed,
    reading,
    result,
  };
  const lines = formLines(season, fixture, typed);
  const made = result.lines.some(({ score }) => score)
    ? scoreWords(desk.locale, totalOfLines(result.lines))
    : '–';
  const doubt = totalDoubt(sheet);

  // Enter moves on, and at the end saves.
  const onKey = (event: KeyboardEvent): void => {
    const form = event.currentTarget as Element;
    const boxes = [...form.querySelectorAll('input')];
    const index = boxes.indexOf(event.target as HTMLInputElement);
    if (event.key !== 'Enter' || event.isComposing || index < 0) return;
    event.preventDefault();
    const next =
      event.ctrlKey || event.metaKey ? undefined : boxes[Math.max(index + (event.shiftKey ? -1 : 1), 0)];
    next?.focus();
    next?.select();
    if (!next && !event.repeat) void save(sheet, form, back);
  };
  return html`<div class="card" @keydown=${onKey}>
    <div class="card-head">
      <b><small>${t('home')}</small>${teams[0]}</b>
      ${boxView(sheet, 'total', t('total'), { placeholder: made })}
      <b><small>${t('away')}</small>${teams[1]}</b>
    </div>
    <small class="card-hint">${t('cardHint')} <span class="keys">${t('cardKeys')}</span></small>
    ${notesView(sheet, (box) => box === 'total')}
    ${doubt && drafts.activeBox !== 'total' ? html`<p class="note">${doubt}</p>` : nothing}
    ${rostersView(sheet)} ${lines.map((line, index) => lineView(sheet, line, lines[index - 1]))}
    <h3>${t('feats')}</h3>
    ${boxView(sheet, 'feats', t('feats'), { placeholder: t('featsExample') })}
    ${notesView(sheet, (box) => box === 'feats')}
    <div class="card-foot">
      <span role="status">${promptOf(sheet) ?? (Object.keys(typed).length ? t('notSaved') : '')}</span>
      ${Object.keys(typed).length ? button(t('discard'), () => drafts.discard(fixture.id), 'plain') : nothing}
      <button
        class="primary"
        @click=${(event: Event) => save(sheet, (event.target as Element).closest('.card')!, back)}
      >
        ${t('saveCard')}
      </button>
    </div>
  </div>`;
}
