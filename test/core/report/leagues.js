// Made-up seasons, and the way from a drawing to the text on its pages.
import assert from 'node:assert/strict';
import { loadFonts } from '../../../cli/printing/fonts.ts';
import { seededRandom } from '../../../core/random.ts';
import { renderPdf } from '../../../core/report/pdf/render.ts';
import { addDays } from '../../../core/season/context.ts';
import { addGames } from '../../../core/season/edits/games.ts';
import { findPerson } from '../../../core/season/people.ts';
import { gameFromResult } from '../../../core/season/edits/result.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { readPdf } from '../../support/pdf.js';

/** Each result is `[day, winner, loser, more figures]`; a pair is written `Ann & Bob`. */
export function league(players, results = [], settings = {}) {
  const context = { now: '2026-01-06', random: seededRandom(7) };
  const season = createSeason('Tuesday League', context, { players, ...settings });
  const idsOf = (side) => side.split(' & ').map((name) => findPerson(season, name).id);
  const games = results.map(([played, winner, loser, figures]) =>
    gameFromResult(season, { played, winner: idsOf(winner), loser: idsOf(loser), ...figures }),
  );
  return addGames(season, games, context);
}

/** For four weeks, everyone beats somebody else. */
export function crowd(count, nameOf = (number) => `Player ${number}`) {
  const players = Array.from({ length: count }, (_, index) => ({
    name: nameOf(index + 1),
    team: `The Royal and Ancient Order of the Dog and Duck, team ${index % 14}`,
    division: ['North', 'Division 2'][index % 2],
  }));
  const results = [0, 1, 2, 3].flatMap((week) =>
    players.map(({ name }, index) => [
      addDays('2026-01-06', 7 * week),
      name,
      players[(index + 1 + (week % (count - 1))) % count].name,
      { darts: 20 + ((index + week) % 30), checkout: 40, first: 'winner', loserLeft: 60 + week },
    ]),
  );
  return league(players, results);
}

export async function printed(draw, { paper = 'a4', fonts, copies } = {}) {
  const { bytes, missing } = await renderPdf(draw, { paper, fonts: loadFonts(fonts), copies });
  return { ...(await readPdf(bytes)), missing };
}

/** No text leaves the margins or runs into its neighbour, and every page is numbered. */
export function assertTidy({ pages }) {
  pages.forEach(({ items, lines, width, height }, index) => {
    assert.match(lines.at(-1), new RegExp(`Page ${index + 1} (of|sur) ${pages.length}$`));
    assert.doesNotMatch(lines.join(), /undefined|null|NaN/);
    items
      .toSorted((a, b) => a.y - b.y || a.x - b.x)
      .forEach((item, place, all) => {
        const next = all[place + 1];
        assert.ok(item.x > 36 && item.x + item.width < width - 36, `"${item.text}" is in a margin`);
        assert.ok(item.y > 30 && item.y < height - 36, `"${item.text}" is off the page`);
        assert.ok(
          next?.y !== item.y || item.x + item.width < next.x + 0.1,
          `"${item.text}" runs into "${next?.text}"`,
        );
      });
  });
}

/** The rows of the table of that title, each as one line. */
export function rowsOf({ blocks }, title) {
  const table = blocks.flatMap((block) => block.tables ?? block).find((block) => block.title === title);
  return table?.rows.map((row) => row.filter(Boolean).join(' ').replaceAll('\u00a0', ' '));
}
