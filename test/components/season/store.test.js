import { expect } from 'chai';
import { del, entries, get, set } from 'idb-keyval';
import { openSeasons } from '../../../components/season/index.ts';
import { removeGames } from '../../../core/season/edits/games.ts';
import { addPlayers } from '../../../core/season/edits/players.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { cleanUp, database, press, textOf, unmount, until } from '../../support/elements.js';
import { addLeg, downloadOf, mountHost, mountLeague, shows, withStub } from './host.js';

const fetchText = async (path) => (await fetch(new URL(path, import.meta.url))).text();
const legsOf = (host) => host.seasons.current.games.length;
const NEWER = '{"type":"taproom-season","version":"2.0"}';
const DAMAGED = '{"type":"taproom-season","version":"1.0"';

describe('the stored seasons', () => {
  afterEach(cleanUp);

  it('open as version 1 stored them', async () => {
    for (const key of ['season/a', 'season/b'])
      await set(key, await fetchText('../../core/season/fixtures/1.0.season.json'), database);
    await set('season-notes', JSON.parse(await fetchText('fixtures/notes-1.json')), database);
    const { seasons } = await mountHost();
    expect(seasons).to.include({ key: 'season/b', exportedAt: 1758400000000, needsExport: false });
    expect(seasonStatistics(seasons.current).games).to.equal(4);
    await seasons.edit((season, context) => removeGames(season, ['g1'], context));
    expect(seasons.needsExport).to.equal(true);
  });

  it('come back after a reload, with the one chosen last', async () => {
    const host = await mountLeague();
    await host.seasons.open('Other', ['Dee', 'Eve']);
    await host.seasons.open('league ');
    await host.seasons.edit(addLeg);
    unmount();
    const { seasons } = await mountHost();
    expect([
      seasons.all.size,
      seasons.current.settings.title,
      seasonStatistics(seasons.current).games,
    ]).to.eql([2, 'League', 1]);
  });

  it('come back with the one chosen last, though its tab had not heard of another’s choice before', async () => {
    const host = await mountHost();
    await host.seasons.open('Other', ['Dee', 'Eve']);
    const other = host.seasons.key;
    await host.seasons.open('League', ['Ann', 'Bob']);
    await host.seasons.load();
    await set('season-notes', { version: 1, chosen: other, exported: {} }, database);
    host.seasons.select(host.seasons.key);
    await host.seasons.load();
    unmount();
    const { seasons } = await mountHost();
    expect(seasons.current.settings.title).to.equal('League');
  });

  it('keep the games of two tabs that write at once, and show each the other’s', async () => {
    const tabs = [await mountHost(), await mountHost()];
    await Promise.all(tabs.map(({ seasons }) => seasons.open('League', ['Ann', 'Bob'])));
    await Promise.all([...tabs, ...tabs, ...tabs].map(({ seasons }) => seasons.edit(addLeg)));
    await until(() => tabs.every((tab) => legsOf(tab) === 6));
    expect(tabs[0].seasons.all.size).to.equal(1);
  });

  it('keep a leg whose season another tab has just deleted', async () => {
    const [host, other] = [await mountLeague(), await mountHost()];
    const { key } = host.seasons;
    await other.seasons.remove(key);
    await until(() => !host.seasons.current);
    await host.seasons.edit(addLeg, key);
    await until(() => other.seasons.current && legsOf(other) === 1);
  });

  it('are unchanged by a refused edit, and take the next', async () => {
    const { seasons } = await mountLeague();
    const before = await get(seasons.key, database);
    const refusal = await seasons
      .edit((season, context) => addPlayers(season, ['ann'], context))
      .catch((e) => e);
    expect(refusal.code).to.equal('nameTaken');
    expect(await get(seasons.key, database)).to.equal(before);
    await seasons.edit(addLeg);
    expect(seasons.needsExport).to.equal(true);
  });

  it('keep what cannot be read, and offer it on a later visit too', async () => {
    await set('season/LEAGUE', DAMAGED, database);
    const first = await mountLeague();
    expect(textOf(first)).to.include('could not be read');
    expect(await downloadOf(() => press(first, 'Download'))).to.equal(DAMAGED);
    unmount();
    const host = await mountHost();
    openSeasons(host);
    expect(await downloadOf(() => press(host, /unreadable/))).to.equal(DAMAGED);
  });

  it('leave a newer version’s season where it is, and play on beside it', async () => {
    await set('season/LEAGUE', NEWER, database);
    for (const legs of [1, 2]) {
      const host = await mountLeague();
      await host.seasons.edit(addLeg);
      expect([host.seasons.all.size, legsOf(host)]).to.eql([1, legs]);
      expect(textOf(host)).to.include('newer version');
      unmount();
    }
    expect(await get('season/LEAGUE', database)).to.equal(NEWER);
  });

  it('find a season that an old script set aside, and join it to the one made in its place', async () => {
    const first = await mountLeague();
    await first.seasons.edit(addLeg);
    const { key, fileText } = first.seasons;
    unmount();
    await del(key, database);
    const second = await mountLeague();
    await second.seasons.edit(addLeg);
    unmount();
    await set(`unreadable/${key}/1758400000000`, fileText, database);
    const { seasons } = await mountLeague();
    expect([
      seasons.all.size,
      seasonStatistics(seasons.current).games,
      seasonStatistics(seasons.current).standings.length,
    ]).to.eql([1, 2, 3]);
    expect(await seasons.unreadable()).to.eql([]);
  });

  it('close the dialogs of a season that another tab deletes', async () => {
    const [host, other] = [await mountLeague(), await mountHost()];
    openSeasons(host);
    await shows(host, 'League');
    await other.seasons.remove(host.seasons.key);
    await until(() => !host.dialogs.isOpen);
  });

  it('question a clock that says 1970, until it is set', async () => {
    const RealDate = Date;
    class UnsetDate extends RealDate {
      constructor(time = 43_200_000) {
        super(time);
      }
    }
    const host = await withStub(window, 'Date', UnsetDate, mountLeague);
    expect(textOf(host)).to.include('clock says Jan 1, 1970');
    await host.seasons.edit(addLeg);
    expect(textOf(host)).to.not.include('clock');
  });

  it('never overwrite what a newer version stored meanwhile, nor lose the leg', async () => {
    const host = await mountLeague();
    const { key } = host.seasons;
    await host.seasons.edit(addLeg);
    await set(key, NEWER, database);
    await host.seasons.edit(addLeg);
    await host.seasons.edit(addLeg, key);
    expect(await get(key, database)).to.equal(NEWER);
    unmount();
    const { seasons } = await mountHost();
    expect([seasons.all.size, seasons.current.games.length, seasons.isCurrent(key)]).to.eql([1, 3, true]);
  });

  it('ask once for persistent storage, and store nothing under persist="off"', async () => {
    let asked = 0;
    await withStub(
      navigator.storage,
      'persist',
      async () => asked++,
      async () => {
        for (const attributes of ['persist="off"', '']) {
          expect(await entries(database)).to.eql([]);
          const host = await mountLeague(attributes);
          await host.seasons.edit(addLeg);
          await host.seasons.edit(addLeg);
          expect(legsOf(host)).to.equal(2);
        }
      },
    );
    expect(asked).to.equal(1);
  });
});
