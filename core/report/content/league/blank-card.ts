// The card that two captains fill in on the night.
import { isCricket } from '../../../darts/game-format.ts';
import { cardOf } from '../../../league/cards.ts';
import type { FixtureResult } from '../../../league/results.ts';
import { rosterOf, teamName } from '../../../league/teams.ts';
import { FEAT_KINDS } from '../../../league/types.ts';
import type { Season } from '../../../season/types.ts';
import type { Header } from '../publication.ts';
import type { Scope } from '../scope.ts';
import { joinWithDots } from '../wording.ts';
import { wordsOf } from '../words.ts';
import { occasionOf } from './card-page.ts';
import { FEAT_TITLES } from './feats.ts';
import { pairingOf } from './footnotes.ts';
import { lineName, lineTerms } from './lines.ts';
import { leagueTitle } from './scope.ts';

/** A QR code's modules, row by row: `true` is dark. It has no quiet zone. */
export type QrCode = readonly (readonly boolean[])[];

export interface BlankLine {
  name: string;
  terms: string;
  /** A side. */
  players: number;
}

export interface BlankCard extends Header {
  /** The home team first. */
  teams: { end: string; name: string; players: string[] }[];
  lines: BlankLine[];
  feats: { title: string; hint: string }[];
  qrCode?: QrCode;
}

/** For a league that has chosen no card. */
const OPEN_LINES: BlankLine[] = Array.from({ length: 12 }, () => ({ name: '', terms: '', players: 1 }));

export function blankCard(
  season: Season,
  result: FixtureResult,
  scope: Scope = {},
  qrCode?: QrCode,
): BlankCard {
  const t = wordsOf(season);
  const { fixture, date } = result;
  const rules = cardOf(season, fixture)?.lines;
  const hasCricket = !rules || rules.some(({ game }) => isCricket(game));
  return {
    locale: t.locale,
    overline: joinWithDots(t('matchCard'), leagueTitle(season, scope)),
    title: pairingOf(t, season, fixture),
    subtitle: occasionOf(t, season, result),
    teams: (['home', 'away'] as const).map((end) => ({
      end: t(end),
      name: teamName(season, fixture[end]),
      players: rosterOf(season, fixture[end], date ?? undefined)
        .filter(({ nobody }) => !nobody)
        .map(({ name }) => name),
    })),
    lines:
      rules?.map((rule) => ({
        name: lineName(t, rule.players, rule.game),
        terms: lineTerms(t, rule),
        players: rule.players,
      })) ?? OPEN_LINES,
    feats: FEAT_KINDS.filter((kind) => kind !== 'marks' || hasCricket).map((kind) => ({
      title: t(FEAT_TITLES[kind]),
      hint: t(`${FEAT_TITLES[kind]}Hint`),
    })),
    qrCode,
  };
}
