// A captain's order: a tap on a name, or its number, fills the next place.
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { rosterOf } from '../../../core/league/teams.ts';
import type { NightLine } from '../../../core/league/night/card.ts';
import type { Both, End } from '../../../core/league/types.ts';
import { addPlayers } from '../../../core/season/edits/players.ts';
import { activePeople, findPerson, personById } from '../../../core/season/people.ts';
import type { Person } from '../../../core/season/types.ts';
import { openForm } from '../../season/forms/form.ts';
import { keyOf } from '../../season/forms/keypad.ts';
import { keepInView } from '../../season/forms/paging.ts';
import { TypedNumber } from '../../season/forms/typed-number.ts';
import type { SeasonContext } from '../../season/index.ts';
import { personOptions } from '../../season/screens/players.view.ts';
import { button } from '../../shared/controls.ts';
import { pressesControl } from '../../shared/keys.ts';
import { nightMessages } from './messages/index.ts';
import { named, type Sheet } from './sheet.ts';
import { tellFailure } from './ties.ts';
import { lineText } from './wording.ts';

interface Place {
  line: number;
  end: End;
  seat: number;
}

/** Fills in these teams' sides of these lines. */
export function openOrders(ui: SeasonContext, sheet: Sheet, lines: NightLine[], ends: End[]): void {
  const t = nightMessages(ui.locale);
  const { fixture, teams } = sheet.card!;
  const typed = new TypedNumber();
  const places = lines.flatMap(({ line, rule }) =>
    ends.flatMap((end) => Array.from({ length: rule.players }, (_, seat): Place => ({ line, end, seat }))),
  );
  const sidesOf = (line: number): Both<string[]> => sheet.card?.lines[line - 1].sides ?? [[], []];
  const playerAt = ({ line, end, seat }: Place): Person | undefined =>
    personById(sheet.season, sidesOf(line)[end][seat]);
  let at = Math.max(
    0,
    places.findIndex((place) => !playerAt(place)),
  );

  /** The team's players, then its substitutes of tonight. */
  function squad(end = places[at].end): Person[] {
    const standingIn = sheet.card?.lines.flatMap(({ sides }) => named(sides[end])) ?? [];
    const roster = rosterOf(sheet.season, end ? fixture.away : fixture.home);
    return [...new Set([...roster, ...standingIn.flatMap((id) => personById(sheet.season, id) ?? [])])];
  }

  /** Someone who is already in the line moves to this place. */
  function put({ line, end, seat }: Place, person?: Person): void {
    const sides = sidesOf(line).map((side) =>
      side.map((id) => (id === person?.id && !person.nobody ? '' : id)),
    );
    sides[end][seat] = person?.id ?? '';
    sheet.setSides(line, sides.map((side) => Array.from(side, (id = '') => id)) as Both<string[]>);
  }

  function moveTo(index: number): void {
    at = Math.max(0, Math.min(index, places.length - 1));
    ui.requestUpdate();
  }

  function pick(person: Person): void {
    put(places[at], person);
    ui.announce(`${places[at].line} ${person.name}`);
    moveTo(at + 1);
  }

  function erase(): void {
    if (!playerAt(places[at])) moveTo(at - 1);
    put(places[at]);
  }

  /** Each empty place goes to whoever has had the fewest so far. */
  function fillInTurn(): void {
    for (const place of places.filter((one) => !playerAt(one))) {
      const taken = sheet.card!.lines.flatMap(({ sides }) => sides[place.end]);
      const turns = ({ id }: Person): number => taken.filter((other) => other === id).length;
      const free = squad(place.end).filter(({ id }) => !sidesOf(place.line).flat().includes(id));
      put(place, free.sort((a, b) => turns(a) - turns(b))[0]);
    }
  }

  function askSubstitute(): void {
    const others = activePeople(sheet.season).filter((person) => !squad().includes(person));
    const fields = [
      { name: 'known', label: t('knownPlayer'), options: personOptions(others) },
      { name: 'name', label: t('newPlayer') },
    ];
    openForm(ui, t('substitute'), fields, ({ known, name }) => {
      if (!known && findPerson(sheet.season, name)?.removed !== false)
        sheet.edit((season, context) => addPlayers(season, [name], context));
      pick(personById(sheet.season, known) ?? findPerson(sheet.season, name)!);
    });
  }

  const placeView = (place: Place, index: number): unknown =>
    html`<button
      aria-pressed=${index === at}
      ${ref(index === at ? keepInView : undefined)}
      @click=${() => moveTo(index)}
    >
      ${playerAt(place)?.name ?? html`<small>${ends.length > 1 ? teams[place.end] : '…'}</small>`}
    </button>`;

  ui.dialogs.open({
    title: ends.length > 1 ? t('players') : t('order', { team: teams[ends[0]] }),
    render: () =>
      html`${lines.map(
          (line) =>
            html`<div class="order">
              <small><b>${line.line}</b> ${lineText(ui.locale, line)}</small>
              ${places.map((place, index) => (place.line === line.line ? placeView(place, index) : ''))}
            </div>`,
        )}
        <div class="foot">
          <div class="choices roster">
            ${squad().map(
              (person, index) =>
                html`<button
                  class=${index + 1 === typed.value ? 'primary' : ''}
                  data-number=${index + 1}
                  @click=${() => pick(person)}
                >
                  ${person.name}
                </button>`,
            )}
          </div>
          <div class="row">
            ${button(t('substitute'), askSubstitute)} ${button(t('inTurn'), fillInTurn)}
            ${button(t('erase'), erase)}
            <button class="primary" data-focus @click=${() => ui.dialogs.close()}>${t('done')}</button>
          </div>
          <small class="key-help">${t('orderKeys')}</small>
        </div>`,
    handleKey(event) {
      const key = keyOf(event);
      if (typed.handleKey(key, squad().length, (index) => pick(squad()[index]))) ui.requestUpdate();
      else if (key === 'Backspace') erase();
      else if (key === 'r') moveTo((at + 1) % places.length);
      else if (key === '+') askSubstitute();
      else if (key === '*') fillInTurn();
      else if (key === 'n' || (key === 'Enter' && !pressesControl(event))) ui.dialogs.close();
      else return false;
      return true;
    },
    onClose: () => tellFailure(ui, () => sheet.writeOrders()),
  });
}
