// Files dropped on the built desk, which loads its importer for them. All names are made up.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { accessibilityFaults, launch, openPage, pageWith, serve } from '../support/browser.js';
import { dropFile, press, shows } from '../support/desk.js';

const FIXTURES = `Date,Home team,Away team,Score,Weather
2020-09-01,Anchor,Bell,5-4,wet
2020-09-08,Bell,Crown,7-2,dry
2020-09-15,Crown,Anchor,,`;

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(() => Promise.all([browser.close(), server.close()]));

const openDesk = (lang) => openPage(browser, server.add(`/${lang}.html`, pageWith('<darts-league>', lang)));
const seasonOn = (page) => page.$eval('darts-league', (desk) => JSON.parse(desk.exportSeason() ?? 'null'));
const tableOn = (page) =>
  page.$$eval('>>> .chalkboard tbody tr', (rows) =>
    rows.map((row) => ['.link', '.key'].map((cell) => row.querySelector(cell).textContent).join(' ')),
  );

/** Chooses in the list whose label starts so. */
async function choose(page, label, option) {
  const lists = await page.$$('>>> .dialog select');
  for (const list of lists)
    await list.evaluate(
      (select, label, option) => {
        if (!select.labels[0].textContent.trim().startsWith(label)) return;
        select.selectedIndex = [...select.options].findIndex(({ text }) => text === option);
        select.dispatchEvent(new Event('change'));
      },
      label,
      option,
    );
}

test('an import says what it will do, adds nothing twice, asks about a correction, and is undone', async () => {
  const page = await openDesk('en');
  await dropFile(page, 'Tuesday.csv', FIXTURES);
  for (const text of ['3 new fixtures', '3 new teams: Anchor, Bell, Crown', '"Weather" was not read'])
    await shows(page, text);
  assert.equal(await seasonOn(page), null);
  assert.deepEqual(await accessibilityFaults(page), []);
  await press(page, 'Import');
  await shows(page, 'Results outstanding');
  assert.deepEqual(await tableOn(page), ['Bell 2', 'Anchor 2', 'Crown 0']);

  await dropFile(page, 'Tuesday.csv', FIXTURES);
  await shows(page, 'Nothing here is new');
  await press(page, 'Cancel');

  await dropFile(page, 'Corrected.csv', FIXTURES.replace('5-4', '4-5'));
  await shows(page, 'These rows differ from what the league has: Line 2.');
  await choose(page, 'Rows that differ', 'Take the file’s');
  await press(page, 'Import');
  await shows(page, 'Imported Corrected.csv');
  assert.deepEqual(await tableOn(page), ['Bell 4', 'Anchor 0', 'Crown 0']);
  await press(page, 'Undo');
  await shows(page, 'Undone');
  assert.deepEqual(await tableOn(page), ['Bell 2', 'Anchor 2', 'Crown 0']);
  assert.deepEqual(page.errors, []);
});

test('the user says which column is which, in their own language, and that is remembered', async () => {
  const page = await openDesk('fr');
  await dropFile(page, 'mardi.csv', 'Date,Alpha,Omega,Météo\n2020-09-01,Ann,Bob,pluie');
  await shows(page, 'Rien ne peut être importé');
  await choose(page, 'Alpha', 'Perdant');
  await choose(page, 'Omega', 'Gagnant');
  await shows(page, 'La colonne « Météo » n’a pas été lue.');
  await press(page, 'Importer');
  await shows(page, 'mardi');
  const { players, games, columnChoices } = await seasonOn(page);
  const [{ sides, winner }] = games;
  assert.equal(players.find(({ id }) => id === sides[winner].players[0]).name, 'Bob');
  assert.equal(columnChoices.length, 1);
});
