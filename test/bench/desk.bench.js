// Each screen of the desk, for a league of 60 teams and 10,000 legs: from the click to the end of the frame that shows it.
import { drawCup } from '../../core/league/cups/edits.ts';
import { addTeams } from '../../core/league/edits/teams.ts';
import { changeRules } from '../../core/league/edits/rules.ts';
import { READY_CARDS } from '../../core/league/cards.ts';
import { lineId, liveFixtures } from '../../core/league/fixture-list.ts';
import { makeFixtures } from '../../core/league/fixtures/make.ts';
import { sampleLeague } from '../../core/league/sample.ts';
import { rosterOf, teamsOf } from '../../core/league/teams.ts';
import { seededRandom } from '../../core/random.ts';
import { addDays, dayOf, editContext } from '../../core/season/context.ts';
import { addLegs } from '../../core/season/edits/games.ts';
import { createSeason } from '../../core/season/edits/settings.ts';
import { addPlayers } from '../../core/season/edits/players.ts';
import { serialiseSeason } from '../../core/season/index.ts';
import { launch, openPage, pageWith, serve } from '../support/browser.js';
import { quantile, report } from './measure.js';

const [TEAMS, LEGS, ROUNDS, LIMIT_MS] = [60, 10_000, 5, 100];

/** Five divisions of twelve, 19 weeks in. Its legs have every visit, taken from the sample's singles. */
function largeLeague() {
  const context = editContext(new Date(), seededRandom(1));
  const teams = Array.from({ length: TEAMS }, (_, index) => ({
    name: `Team ${index + 1}`,
    venue: `Pub ${index + 1}`,
    division: `Division ${(index % 5) + 1}`,
  }));
  const players = teams.flatMap(({ name }) =>
    [...'ABCDEF'].map((letter) => ({ name: `${letter} of ${name}`, team: name })),
  );
  let season = changeRules(createSeason('Large league', context), { card: 'british' }, context);
  season = addPlayers(addTeams(season, teams, context), players, context);
  season = makeFixtures(season, { start: addDays(dayOf(context.now), -1 - 7 * 18) }, context);
  season = drawCup(
    season,
    { name: 'Cup', of: 'teams', entrants: teamsOf(season).map(({ id }) => [id]) },
    context,
  );

  const thrown = sampleLeague('2026-10-20').games.filter(
    ({ sides }) => sides[0].players.length === 1 && sides[0].visits,
  );
  const legs = liveFixtures(season).flatMap(({ id, date, home, away }, night) => {
    const rosters = [home, away].map((team) => rosterOf(season, team));
    return READY_CARDS[0].lines.flatMap((_, index) => {
      const won = thrown.filter(({ winner }) => winner === (night + index * index) % 2);
      return [0, 1].map((leg) => {
        const { format, winner, sides } = won[(night * 18 + index * 2 + leg) % won.length];
        return {
          format,
          winner,
          played: `${date}T20:00`,
          sides: sides.map((side, end) => ({ ...side, players: [rosters[end][index % 6].id] })),
          match: { id: lineId(id, index + 1), legs: 2, fixture: id, line: index + 1 },
        };
      });
    });
  });
  return serialiseSeason(addLegs(season, legs.slice(0, LEGS), context));
}

/** Runs in the page. With `text`, it types that in place of a click. */
async function timeInput(desk, selector, text) {
  const frame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })),
    );
  const control = desk.shadowRoot.querySelector(selector);
  await new Promise(requestIdleCallback);
  const start = performance.now();
  if (text) Object.assign(control, { value: text }).dispatchEvent(new Event('input'));
  else control.click();
  await desk.updateComplete;
  await frame();
  return performance.now() - start;
}

/** Runs in the page. */
async function timeLoad(desk) {
  await desk.ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now();
}

/** Every screen, and the longest dialogs. Those that need the most worked out follow a change, which makes it all stale. */
const ROUTE = [
  ['players and leaders', '[data-tab=leaders]'],
  ['finding a player', '[type=search]', 'Team 1'],
  ['a player', 'td .link'],
  ['back to the players', '.back'],
  ['the leaders again', '[type=search]', ' '],
  ['fixtures', '[data-tab=fixtures]'],
  ['teams', '[data-tab=teams]'],
  ['a cup of 60', '[data-tab=cups]'],
  ['printing and publishing', '[data-tab=papers]'],
  ['rules and history', '[data-tab=book]'],
  ['the ways in', '.columns > :first-child > :last-child button'],
  ['a new league', '.ways > :nth-child(2) button'],
  ['back to the ways in', '.back'],
  ['this week', '.items .link'],
  ['a card', '[data-fixture]'],
  ['a key typed on a card', '[name=total]', '5-4'],
  ['saving the card, to this week', '.card .primary'],
  ['a team', '.chalkboard .link'],
  ['the history', '.last-change > :last-child'],
  ['closing it', '.dialog-title button'],
  ['undoing, on a team', '.last-change button'],
];

const text = largeLeague();
const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await openPage(browser, server.add('/desk.html', pageWith('<darts-league>')), {
    width: 1440,
    height: 900,
  });
  const desk = await page.$('darts-league');
  await desk.evaluate((element, fileText) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([fileText], 'large.season.json'));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, text);
  await page.waitForFunction((element) => element.shadowRoot.querySelector('[data-fixture]'), {}, desk);
  const times = new Map(ROUTE.map(([name]) => [name, []]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, selector, typed] of ROUTE)
      times.get(name).push(await desk.evaluate(timeInput, selector, typed));
  for (const [name, values] of times)
    report(`${name}, median of ${ROUNDS}`, quantile(values, 0.5), 'ms', LIMIT_MS);
  // The limit is for a screen. This also loads the script, and reads and checks every stored record.
  const loads = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    loads.push(await page.$eval('darts-league', timeLoad));
  }
  report(`loading the page, to this week, median of ${ROUNDS}`, quantile(loads, 0.5), 'ms');
  if (page.errors.length) throw new Error(page.errors.join('\n'));
} finally {
  await browser.close();
  server.close();
}
