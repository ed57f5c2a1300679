import { expect } from 'chai';
import { openSeasons } from '../../../components/season/index.ts';
import { contextNow } from '../../../components/season/store/clock.ts';
import { takeFile } from '../../../components/season/files/import.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { changeSettings, createSeason } from '../../../core/season/edits/settings.ts';
import { addGames } from '../../../core/season/edits/games.ts';
import { seasonStatistics } from '../../../core/season/statistics/statistics.ts';
import { cleanUp, expectAccessible, press, until } from '../../support/elements.js';
import { addLeg, dialogText, downloadOf, drop, mountLeague, shows, withStub } from './host.js';

describe('a season as a file', () => {
  afterEach(cleanUp);

  it('is exported, and the screen says when', async () => {
    const host = await mountLeague();
    await host.seasons.edit(addLeg);
    openSeasons(host);
    await shows(host, 'Last exported: never. Browsers may clear');
    expect(await downloadOf(() => press(host, 'Export'))).to.equal(serialiseSeason(host.seasons.current));
    await until(() => !/never|Browsers/.test(dialogText(host)));
  });

  it('is shared as plain text, or downloaded where the share sheet fails', async () => {
    const host = await mountLeague();
    const shared = [];
    let exportedAfterSharing;
    await withStub(
      navigator,
      'canShare',
      () => true,
      async () => {
        openSeasons(host);
        await withStub(
          navigator,
          'share',
          async ({ files }) => shared.push(...files),
          () => press(host, 'Share'),
        );
        exportedAfterSharing = host.seasons.exportedAt;
        const failing = () => Promise.reject(new DOMException('', 'NotAllowedError'));
        const text = await downloadOf(() =>
          withStub(navigator, 'share', failing, () => press(host, 'Share')),
        );
        expect(await shared[0].text()).to.equal(text);
      },
    );
    expect(exportedAfterSharing).to.equal(undefined);
    expect(shared[0]).to.include({ name: 'league.season.txt', type: 'text/plain' });
  });

  it('merges when dropped, and tells what was added and what lost', async () => {
    const host = await mountLeague();
    const retitle = (title) => (season, context) => changeSettings(season, { title }, context);
    const away = [addLeg, retitle('Tour'), retitle('Away')].reduce(
      (season, edit) => edit(season, contextNow()),
      host.seasons.current,
    );
    await host.seasons.edit(retitle('Home'));
    drop(host, serialiseSeason(away));
    await shows(host, 'added: 1, corrected: 0, removed: 0');
    expect(dialogText(host)).to.match(/Kept: Away.*Lost: Home/);
    expect(host.seasons.all.size).to.equal(1);
    await expectAccessible(host);
  });

  it('of another origin is imported beside this one, and merged only on the user’s word', async () => {
    const host = await mountLeague();
    const { seasons } = host;
    const { key } = seasons;
    const text = serialiseSeason(
      addLeg(createSeason('Cup', contextNow(), { players: ['ann', 'Dee'] }), contextNow()),
    );
    for (const [answer, games] of [
      ['No', 0],
      ['Yes', 1],
    ]) {
      await Promise.all([takeFile(host, new File([text], 'cup'), key), press(host, answer)]);
      expect(seasonStatistics(seasons.current)).to.include({ title: 'League', games });
    }
    drop(host, serialiseSeason(createSeason('Shield', contextNow())));
    await until(() => seasons.all.size === 2 && seasons.current.settings.title === 'Shield');
  });

  it('is read from UTF-8 and UTF-16 with a mark, and refused where a name comes out garbled', async () => {
    const host = await mountLeague();
    const fileOf = (title, name = 'Zoë') =>
      serialiseSeason(createSeason(title, contextNow(), { players: [name] }));
    const units = (text) => [...text].map((character) => character.charCodeAt(0));
    const utf16 = (text, order) =>
      new Uint8Array(units(`\ufeff${text}`).flatMap((unit) => order([unit & 255, unit >> 8])));
    for (const [title, content, name = 'Zoë'] of [
      ['Marked', `\ufeff${fileOf('Marked')}`],
      ['Little', utf16(fileOf('Little'), (bytes) => bytes)],
      ['Big', utf16(fileOf('Big'), (bytes) => bytes.reverse())],
      ['Long ago', fileOf('Long ago', 'Zo\ufffd'), 'Zo\ufffd'],
    ]) {
      await takeFile(host, new File([content], 'season'));
      expect([host.seasons.current.settings.title, host.seasons.current.players[0].name]).to.eql([
        title,
        name,
      ]);
    }
    drop(host, new Uint8Array(units(fileOf('Windows'))));
    await shows(host, '“Zo\ufffd” is garbled, as this file is not in UTF-8');
    expect(host.seasons.all.size).to.equal(5);
  });

  it('questions a leg dated years ahead, merged or imported, and keeps it', async () => {
    const host = await mountLeague();
    const withLateLeg = (season) => {
      const sides = season.players.slice(0, 2).map(({ id }) => ({ players: [id] }));
      return serialiseSeason(addGames(season, [{ sides, winner: 0, played: '2099-03-04' }], contextNow()));
    };
    for (const season of [
      host.seasons.current,
      createSeason('Cup', contextNow(), { players: ['Di', 'Ed'] }),
    ]) {
      drop(host, withLateLeg(season));
      await shows(host, season.settings.title);
      await shows(host, '1 leg has an unlikely date, such as Mar 4, 2099');
      expect(host.seasons.current.games).to.have.length(1);
    }
  });

  it('is refused with its cause if damaged, foreign or too new, and changes nothing', async () => {
    const host = await mountLeague();
    const before = host.seasons.current;
    const text = serialiseSeason(before);
    for (const [content, cause] of [
      [text.slice(0, 200), 'damaged ('],
      [text.replace('"Bob"', '7'), 'damaged (players[1].name)'],
      [text.replace('"1.0"', '"2.1"'), 'format 2.1'],
      ['winner,loser', 'not a Taproom season'],
    ]) {
      drop(host, content);
      await shows(host, cause);
    }
    expect([...host.seasons.all.values()]).to.eql([before]);
  });
});
