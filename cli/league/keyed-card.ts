// From what was typed of a card to the change that enters it, with flags or in a terminal.
import { quoted } from '../../core/import/explain.ts';
import { cardOf, cardWorth, regularLines } from '../../core/league/cards.ts';
import { addFixtures } from '../../core/league/edits/fixtures.ts';
import { enterCard, type CardEntry } from '../../core/league/edits/results.ts';
import { fixtureName } from '../../core/league/fixture-list.ts';
import { fixtureResult, isOpen, type FixtureResult } from '../../core/league/results.ts';
import { teamName } from '../../core/league/teams.ts';
import { playerMeant, type TypedFeat, type TypedLine } from '../../core/league/typed-card.ts';
import type { End, Fixture, Score } from '../../core/league/types.ts';
import { describeFeat, describeRuling, scoreText } from '../../core/league/wording.ts';
import { dayOf } from '../../core/season/context.ts';
import { addPlayers, markPlayer } from '../../core/season/edits/players.ts';
import { didYouMean } from '../../core/season/likeness/suggest.ts';
import { activePeople, findPerson } from '../../core/season/people.ts';
import type { EditContext, Season } from '../../core/season/types.ts';
import { sum } from '../../core/sum.ts';
import type { Change } from '../changes/change.ts';
import { DataError } from '../errors.ts';
import { describeDisagreement, describeMatch, describeResult } from './describe.ts';
import { findFixture, findTeamNamed, meetingsOf, type FixtureCall } from './find.ts';

/** A card whose players are known by their whole names. */
export interface KeyedCard {
  score?: Score;
  lines: (TypedLine & { line: number })[];
  feats: TypedFeat[];
  replacesFeats?: boolean;
  /** Who join the team at that end. */
  newcomers: { name: string; end?: End; nobody?: boolean }[];
}

/** The fixture. A league that keeps no list of them gets it as it is played, unless the teams seem turned round. */
export function withFixture(
  season: Season,
  call: FixtureCall,
  context: EditContext,
): { season: Season; fixture: Fixture } {
  const [home, away] = [call.home, call.away].map((name) => findTeamNamed(season, name));
  const isDrawn =
    meetingsOf(season, home, away).length ||
    meetingsOf(season, away, home).some((fixture) => isOpen(fixtureResult(season, fixture)));
  if (isDrawn) return { season, fixture: findFixture(season, call) };
  if (home.division !== away.division)
    throw new DataError(`${home.name} and ${away.name} are not in one division, and have no fixture.`);
  const added = addFixtures(
    season,
    [{ date: call.date ?? dayOf(context.now), home: home.id, away: away.id }],
    context,
  );
  return { season: added, fixture: meetingsOf(added, home, away)[0] };
}

/** The whole name that was meant. An unknown one joins `newcomers`, where there is such a list. */
export function nameMeant(
  season: Season,
  fixture: Fixture,
  typed: string,
  end?: End,
  newcomers?: KeyedCard['newcomers'],
): string {
  const person = playerMeant(season, fixture, typed, end);
  if (person) return person.name;
  if (!newcomers) {
    const wayOut =
      didYouMean(
        typed,
        activePeople(season).map(({ name }) => name),
      ) || ' Add --add-players to make them one.';
    throw new DataError(`There is no player ${quoted(typed)}.${wayOut}`);
  }
  newcomers.push({ name: typed, end });
  return typed;
}

export function withNewcomers(
  before: Season,
  fixture: Fixture,
  newcomers: KeyedCard['newcomers'],
  context: EditContext,
): Season {
  return newcomers.reduce((season, { name, end, nobody }) => {
    if (findPerson(season, name)) return season;
    const team =
      end === undefined || nobody ? undefined : teamName(season, end ? fixture.away : fixture.home);
    const added = addPlayers(season, [{ name, team }], context);
    return markPlayer(added, findPerson(added, name)!.id, { nobody }, context);
  }, before);
}

/** Throws a `Refusal` if the card cannot stand. */
export function withKeyedCard(
  before: Season,
  fixture: Fixture,
  card: KeyedCard,
  context: EditContext,
): Season {
  const season = withNewcomers(before, fixture, card.newcomers, context);
  const idOf = (name: string): string => findPerson(season, name)!.id;
  const entry: CardEntry = {
    score: card.score,
    lines: card.lines.map(({ line, sides: [home, away], legs }) => ({
      line,
      sides: [home.map(idOf), away.map(idOf)],
      legs,
    })),
    feats: card.feats.map(({ name, ...feat }) => ({ ...feat, player: idOf(name) })),
    replacesFeats: card.replacesFeats,
  };
  return enterCard(season, fixture.id, entry, context);
}

function doubtsAbout(season: Season, result: FixtureResult): string[] {
  const { fixture, status, score, rulings, disagreement } = result;
  if (status === 'walkover' || status === 'void')
    return rulings.map(
      (ruling) =>
        `The table goes by the ruling (${describeRuling(season, ruling)}). "dartmgr rulings" can take it back.`,
    );
  if (disagreement) return [describeDisagreement(disagreement)];
  const card = cardOf(season, fixture);
  const least = card
    ? cardWorth(regularLines(card).filter(({ per, legs }) => per === 'match' || 'all' in legs))
    : 0;
  return score && sum(score) < least
    ? [`${scoreText(score)} makes ${sum(score)}, and the card is worth ${least}. Is a line missing?`]
    : [];
}

export function cardChange(before: Season, call: FixtureCall, card: KeyedCard, context: EditContext): Change {
  const { season: drawn, fixture } = withFixture(before, call, context);
  const season = withKeyedCard(drawn, fixture, card, context);
  const [was, result] = [drawn, season].map((version) => fixtureResult(version, fixture));
  const keyed = new Set(card.lines.map(({ line }) => line));
  const isCorrection = was.score && String(was.score) !== String(result.score);
  return {
    season,
    summary: `Entered ${describeResult(season, result)}${result.score || !isOpen(result) ? '' : ', which has no result yet'}.`,
    ifUnchanged: `${describeResult(season, result)} is entered already.`,
    details: [
      ...(drawn === before
        ? []
        : [`There was no fixture ${fixtureName(season, fixture)}, so it was added, on ${fixture.date}.`]),
      ...(isCorrection ? [`It was ${scoreText(was.score!)}.`] : []),
      ...result.lines
        .filter(({ line }) => keyed.has(line))
        .map((line) => `${line.line}. ${describeMatch(season, line)}`),
      ...(card.feats.length && result.feats.length
        ? [result.feats.map((feat) => describeFeat(season, feat)).join(', ')]
        : []),
      ...(card.newcomers.length
        ? [`New players: ${[...new Set(card.newcomers.map(({ name }) => name))].join(', ')}`]
        : []),
    ],
    warnings: doubtsAbout(season, result),
  };
}
