import { readings, type DartsMatch } from '../../components/darts-501/games.ts';
import { nightKind } from '../../components/darts-501/night/stored.ts';
import { hasUnfinishedMatch, savedGameKind } from '../../components/darts-501/stored/saved-game.ts';
import { NOTES, notesKind, seasonKind, SEASONS } from '../../components/season/store/stored.ts';
import { isCricket, isX01 } from '../../core/darts/game-format.ts';
import { nightCard } from '../../core/league/night/card.ts';
import { fixtureResults, outstanding } from '../../core/league/results.ts';
import { leagueTables } from '../../core/league/table.ts';
import { teamsOf } from '../../core/league/teams.ts';
import { dayOf, editContext } from '../../core/season/context.ts';
import { personById } from '../../core/season/people.ts';
import type { Season } from '../../core/season/types.ts';
import { t } from '../page/words.ts';
import type { InHand, League, News } from './news.ts';
import { gameKey, type Snapshot } from './storage.ts';

const GAME = gameKey('darts-501');
const LEADERS = 3;

function matchInHand(match: DartsMatch, season?: Season): InHand {
  const { format, sides } = match;
  const scores = readings(match).map(({ score }, side) => {
    const { players, computer } = sides[side];
    const names = players.flatMap((id) => (season && personById(season, id)?.name) ?? []);
    const name = computer?.name ?? names.join(' & ');
    return t('frontScore', { name: name || t('frontPlayer', { number: side + 1 }), points: score });
  });
  const game = isX01(format) ? String(format.start) : t(isCricket(format) ? 'frontCricket' : 'frontPractice');
  return [t('frontMatch', { game }), scores.join(' · ')];
}

function nightInHand(season: Season | undefined, fixture: string): InHand | undefined {
  const card = season && nightCard(season, fixture);
  if (!card || card.isConfirmed) return undefined;
  return [t('frontNight'), `${card.teams[0]} ${card.score.join('–')} ${card.teams[1]}`];
}

function leagueOf(season: Season, today: string): League {
  const { title, madeUp } = season.settings;
  const [table] = leagueTables(season);
  // As at the desk, a fixture that is put off to a day yet to come has no result to chase.
  const late = outstanding(season, today).filter(
    ({ status, date }) => status !== 'postponed' || (date && date < today),
  );
  const next = fixtureResults(season).find(({ status, date }) => status === 'due' && date && date >= today);
  return {
    title: madeUp ? t('frontMadeUp', { title }) : title,
    outstanding: late.length,
    next: next?.date ?? undefined,
    leaders: table?.rows.slice(0, LEADERS) ?? [],
    division: table?.division ?? undefined,
  };
}

export function newsOf(stored: Snapshot, now: Date): News {
  const chosen = stored.get(NOTES, notesKind)?.chosen;
  const keys = stored.keys
    .filter((key) => key.startsWith(SEASONS))
    .sort((a, b) => Number(b === chosen) - Number(a === chosen));
  const seasons = new Map(keys.map((key) => [key, stored.get(key, seasonKind)]));
  const match = stored.get(GAME, savedGameKind)?.tabs.findLast(hasUnfinishedMatch)?.match;
  const night = stored.get(`night/${GAME}`, nightKind);
  const isNightOnShow = night?.isOpen && (!match || match.fixture);
  const today = dayOf(editContext(now, Math.random).now);
  return {
    darts:
      (isNightOnShow && nightInHand(seasons.get(night.season), night.fixture)) ||
      (match && matchInHand(match, seasons.get(match.season))),
    leagues: [...seasons.values()].flatMap((season) =>
      season && teamsOf(season).length ? leagueOf(season, today) : [],
    ),
  };
}
