// A league's week on the site, with no terminal: the secretary's desk in one profile, a captain's phone in another.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { accessibilityFaults, launch, openPage, serve } from '../support/browser.js';
import { catchFiles, copiedLink, fill, press, shows } from '../support/desk.js';
import { readPdf } from '../support/pdf.js';

/** Made up. */
const PLAYERS = {
  Anchor: ['Ada', 'Abe'],
  Bell: ['Bea', 'Bruno'],
  Crown: ['Cleo', 'Cyril'],
  Dolphin: ['Dot', 'Dev'],
};

let browser, server;
before(async () => {
  [browser, server] = await Promise.all([launch(), serve('dist/site', '/our/club/')]);
});
after(() => Promise.all([browser.close(), server.close()]));

/** Its first night is today. Gives that night's two fixtures. */
async function startLeague(desk) {
  const rosters = Object.entries(PLAYERS).flatMap(([team, names]) => names.map((name) => `${name}\t${team}`));
  const today = new Date().toLocaleDateString('sv');
  await press(desk, 'Start a league');
  await fill(desk, {
    title: 'Made-up League',
    teams: Object.keys(PLAYERS).join('\n'),
    rosters: ['Player\tTeam', ...rosters].join('\n'),
    card: 'british',
    start: today,
  });
  await press(desk, 'Start the league');
  await shows(desk, 'Weekly sheet');
  const { fixtures, teams } = JSON.parse(
    await desk.$eval('darts-league', (element) => element.exportSeason()),
  );
  assert.equal(fixtures.length, 12);
  const nameOf = (team) => teams.find(({ id }) => id === team).name;
  return fixtures
    .filter(({ date }) => date === today)
    .map(({ id, home, away }) => ({ id, home: nameOf(home), away: nameOf(away) }));
}

async function openFixture(desk, { id }) {
  await desk.locator('>>> [data-tab=fixtures]').click();
  await desk.locator(`>>> [data-fixture="${id}"]`).click();
}

async function throwVisits(phone, totals) {
  await phone.$eval('darts-501', (scorer) => scorer.focus());
  for (const total of totals) await phone.keyboard.type(`${total}\n`);
  await phone.keyboard.press('3');
  await phone.keyboard.press('Enter');
}

/** The home team wins line 1 on the scorer, in two legs of nine darts, and lines 2 to 5. It loses 6 to 9. */
async function scoreNight(phone, { home, away }) {
  for (const team of [home, away]) await press(phone, `Order: ${team}`, 'Fill in turn', 'Done');
  await press(phone, 'Next: match 1', `Play: ${PLAYERS[home][0]} to throw first`);
  await throwVisits(phone, [180, 26, 180, 26, 141]);
  await throwVisits(phone, [26, 180, 26, 180, 26, 141]);
  for (let line = 2; line <= 9; line++)
    await press(phone, `Next: match ${line}`, 'Key in the result', line <= 5 ? ' 2–1 ' : ' 0–2 ');
  for (const team of [home, away]) await press(phone, `${team} confirms`, 'Yes');
}

test('a fixture goes out by link, comes back scored, and is on the weekly sheet', async () => {
  const desk = await openPage(browser, `${server.origin}/our/club/league/`);
  const [played, putOff] = await startLeague(desk);
  const { home, away } = played;
  await openFixture(desk, played);
  await press(desk, 'Send to a captain');
  const invitation = await copiedLink(desk);
  await press(desk, 'Close');

  const phone = await openPage(browser, invitation, { width: 360, height: 640 });
  await scoreNight(phone, played);
  await press(phone, 'Send the result');
  const result = await copiedLink(phone);
  assert.deepEqual(await accessibilityFaults(phone), []);

  await desk.goto(result.slice(0, -20));
  await shows(desk, 'The link is cut short');
  await desk.goto(result);
  await shows(desk, `${home} 5–4 ${away}`);
  assert.deepEqual(await accessibilityFaults(desk), []);
  await press(desk, 'Enter this card');
  await desk.goto(result);
  await shows(desk, 'The book already has all of this');
  await press(desk, 'Close');

  await openFixture(desk, putOff);
  await press(desk, 'Postpone');
  await fill(desk, { reason: 'Burst pipe' });
  await press(desk, 'Save');

  const nextFile = await catchFiles(desk);
  await desk.locator('>>> [data-tab=papers]').click();
  await press(desk, 'Weekly sheet');
  const { text } = await readPdf((await nextFile()).bytes);
  const [star, partner] = PLAYERS[home];
  for (const line of [
    `${home} 5–4 ${away}`,
    // Place, played, won, drawn, lost, for, against, difference and points.
    `1 ${home} 1 1 0 0 5 4 +1 2`,
    `4 ${away} 1 0 0 1 4 5 −1 0`,
    `${putOff.home} v ${putOff.away} postponed, with no date yet: Burst pipe.`,
    `180s ${star} ×4`,
    `High finishes ${star} 141 ×2`,
    // 1,002 points in 18 darts.
    `1 ${star} 167.00`,
    // Singles 1, 3 and 5 won; singles 2 and 4 won, and 6 lost; and all three pairs lost.
    `${star} 3–3 50%`,
    `${partner} 2–4 33%`,
  ])
    assert.ok(text.includes(line), `${line} is not in:\n${text}`);
  assert.deepEqual([...desk.errors, ...phone.errors], []);
});
