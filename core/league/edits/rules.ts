// Edits of the league's points, tie-breaks and cards.
import { isX01 } from '../../darts/game-format.ts';
import { requireFormat } from '../../season/edits/settings.ts';
import { putRecords, removeRecords } from '../../season/edits/put.ts';
import { entryById, sameJson } from '../../season/edits/revise.ts';
import type { EditContext, Season } from '../../season/types.ts';
import { cardsOf, MOST_LINES, mostLegs, READY_CARDS } from '../cards.ts';
import { leagueRefusal } from '../refusal.ts';
import { DEFAULT_RULES, rulesOfLeague } from '../rules.ts';
import { divisionsOf, findNamed } from '../teams.ts';
import type { AwardBand, LineRule, Rules } from '../types.ts';
import { requireCount, requirePoints, requireScore } from './checks.ts';
import { freeId, freeName } from './teams.ts';

function requireBand({ points, visit, checkout, marks }: AwardBand): void {
  requirePoints(points);
  for (const range of [visit, checkout, marks])
    if (range && !(range.every(Number.isSafeInteger) && range[0] >= 0 && range[0] <= range[1]))
      throw leagueRefusal('badBand', { value: range.join('-') });
}

/** A field left out stays as it is; an optional one given as `undefined` is cleared. */
export function changeRules(season: Season, changes: Partial<Rules>, context: EditContext): Season {
  const { win, draw, loss, each, tieBreaks, closeLoss, awards, card, language } = {
    ...rulesOfLeague(season),
    ...changes,
  };
  [win, draw, loss, each, closeLoss?.points ?? 0].forEach(requirePoints);
  if (closeLoss) requireScore([closeLoss.margin, 0]);
  awards?.forEach(requireBand);
  if (changes.card) entryById(cardsOf(season), changes.card);
  const rules = {
    win,
    draw,
    loss,
    each,
    tieBreaks: [...new Set(tieBreaks)],
    closeLoss,
    awards,
    card,
    language,
  };
  if (rulesOfLeague(season) === DEFAULT_RULES && sameJson({ ...DEFAULT_RULES, ...changes }, DEFAULT_RULES))
    return season;
  return putRecords(season, 'leagueRules', [{ id: 'rules', ...rules }], context, { stamped: true });
}

function requireLine(rule: LineRule): void {
  if (isX01(rule.game)) requireFormat(rule.game);
  requireCount('players a side', rule.players, 1, 20);
  requireCount('legs', mostLegs(rule), 1, 99);
  requireScore([rule.worth, 0]);
}

/** Adds a card of the league's own, or gives new lines to the one of that name. Results already entered stand. */
export function putCard(
  season: Season,
  typed: string,
  lines: readonly LineRule[],
  context: EditContext,
): Season {
  requireCount('lines', lines.length, 0, MOST_LINES);
  if (lines.every(({ ifLevel }) => ifLevel)) throw leagueRefusal('emptyCard');
  lines.forEach(requireLine);
  const known = findNamed(cardsOf(season), typed);
  if (known && READY_CARDS.includes(known))
    throw leagueRefusal('leagueNameTaken', { noun: 'ready card', name: typed });
  const name = known?.name ?? freeName('card', [], typed);
  const ordered = lines.toSorted((a, b) => Number(!!a.ifLevel) - Number(!!b.ifLevel));
  return putRecords(
    season,
    'cards',
    [{ id: known?.id ?? freeId(cardsOf(season), name), name, lines: ordered }],
    context,
    { stamped: true },
  );
}

/** Refuses while the league or a division has it. */
export function removeCard(season: Season, id: string, context: EditContext): Season {
  const { name } = entryById(season.cards ?? [], id);
  const user =
    rulesOfLeague(season).card === id
      ? 'the league'
      : divisionsOf(season).find(({ card }) => card === id)?.name;
  if (user) throw leagueRefusal('stillInUse', { noun: 'card', name, user });
  return removeRecords(season, 'cards', [id], context);
}
