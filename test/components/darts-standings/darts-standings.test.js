import { expect } from 'chai';
import '../../../components/darts-standings/index.ts';
import { cupViews } from '../../../core/league/cups/view.ts';
import { leagueReport } from '../../../core/league/report.ts';
import { sampleLeague } from '../../../core/league/sample.ts';
import { cupSummary, fixtureSummaries } from '../../../core/report/summaries.ts';
import { sampleSeason } from '../../../core/season/sample.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { cleanUp, expectAccessible, find, findAll, mount, textOf, until } from '../../support/elements.js';

const REPORT = new URL('fixtures/report.json', import.meta.url);
const addressOf = (text) => URL.createObjectURL(new Blob([text]));
const show = (src, attributes = '') =>
  mount(`<darts-standings src="${src}" ${attributes}></darts-standings>`);
const rows = (element) =>
  findAll(element, 'tbody tr').map((row) => [...row.cells].map(textOf).filter(Boolean).join(' '));
const season = sampleSeason(3);

describe('<darts-standings>', () => {
  afterEach(cleanUp);

  it('draws a report with the least that one holds: names as text, unknown figures as dashes', async () => {
    const element = await show(REPORT);
    expect(textOf(find(element, 'h2'))).to.equal('Made-up <i>League</i>');
    expect(rows(element)).to.eql([
      '1 Ann 1,080 120 .900 61.3 18.0 W3',
      '2 <img src=x> 120 1,080 .100 – – L3',
      '1 Ann 180',
    ]);
    element.lang = 'de';
    await element.updateComplete;
    expect(rows(element)[0]).to.equal('1 Ann 1.080 120 0,900 61,3 18,0 S3');
  });

  it('draws a season file just as its report', async () => {
    const fromFile = await show(addressOf(serialiseSeason(season)));
    const fromReport = await show(addressOf(JSON.stringify(seasonStatistics(season))));
    expect(textOf(fromFile))
      .to.equal(textOf(fromReport))
      .and.include('84 legs · Sep 16, 2025 · made-up sample');
  });

  it('is accessible and fits, in both themes and a narrow column', async () => {
    for (const attributes of ['theme="light"', 'theme="dark" lang="de" style="width: 300px"']) {
      const element = await show(addressOf(serialiseSeason(season)), attributes);
      await expectAccessible(element);
      for (const table of findAll(element, 'table'))
        expect(table.getBoundingClientRect().right).to.be.below(element.getBoundingClientRect().right);
    }
  });

  describe('for a team league', () => {
    const teams = sampleLeague('2026-12-25');
    const league = {
      ...leagueReport(teams),
      fixtures: fixtureSummaries(teams),
      cups: cupViews(teams).map(cupSummary),
    };
    const report = addressOf(JSON.stringify({ ...seasonStatistics(teams), league }));
    const file = addressOf(serialiseSeason(teams));

    for (const [attributes, selector, count] of [
      ['', 'tbody tr', league.tables.flatMap((table) => table.rows).length],
      [`division="${league.tables[0].division.toUpperCase()}"`, 'tbody tr', league.tables[0].rows.length],
      ['view="fixtures"', '.pairings li', league.fixtures.length],
      ['view="cup"', '.tie', league.cups.at(-1).rounds.flat().length],
    ])
      it(`draws a report and a season file alike, with ${attributes || 'no view'}`, async () => {
        const [fromReport, fromFile] = [await show(report, attributes), await show(file, attributes)];
        expect(findAll(fromReport, selector)).to.have.length(count);
        expect(textOf(fromFile)).to.equal(textOf(fromReport));
        await expectAccessible(fromReport);
      });

    it('names the choices for a view, a division or a cup that there is not', async () => {
      expect(textOf(await show(report, 'view="tabel"'))).to.include('Use: table, fixtures, cup, players.');
      expect(textOf(await show(report, 'division="Z"'))).to.include(league.tables[0].division);
      expect(textOf(await show(report, 'cup="Z"'))).to.include(league.cups[0].name);
      expect(textOf(await show(REPORT, 'view="table"'))).to.include('nothing to show');
    });
  });

  it('says why it can show nothing, and tells the page', async () => {
    const heard = [];
    const listen = (event) => heard.push(event.detail.message);
    addEventListener('taproom-error', listen);
    for (const [src, cause] of [
      ['', 'Set src'],
      ['/missing.json', 'HTTP 404'],
      [addressOf('<html>'), 'not a Taproom season'],
      [addressOf('null'), 'not a Taproom season'],
      [addressOf('{"type":"taproom-season","version":"3.0"}'), 'format 3.0'],
      [addressOf('{"title":"T","games":1,"standings":[{"name":"Ann"}]}'), 'standings[0].wins'],
    ]) {
      expect(textOf(await show(src))).to.include(cause);
      expect(heard.pop()).to.include(cause);
    }
    removeEventListener('taproom-error', listen);
    expect(textOf(await show(REPORT, 'theme="pink"')))
      .to.include('"pink" is not valid')
      .and.include('Ann');
  });

  it('follows src', async () => {
    const element = await show('');
    element.src = REPORT.href;
    await until(() => rows(element).length);
    expect(find(element, '.notice')).to.equal(null);
  });
});
