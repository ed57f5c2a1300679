// The picker is stood in for. The file is a real one, in the browser's private file system.
import { expect } from 'chai';
import { clear, createStore, set } from 'idb-keyval';
import { setScore } from '../../../core/league/edits/results.ts';
import { parseSeason } from '../../../core/season/file/parse.ts';
import { serialiseSeason } from '../../../core/season/file/serialise.ts';
import { allStored, cleanUp, find, press, unmount, until } from '../../support/elements.js';
import { keptFile } from './fixtures/kept-file-1.js';
import { click, enterTotal, open, seasonOf, shows, startLeague } from './support.js';

const NAME = 'tuesday.season.json';
const { showSaveFilePicker, showOpenFilePicker } = window;
let folder, handle;

// A read fails if the desk replaces the file meanwhile.
const fileText = () =>
  handle
    .getFile()
    .then((file) => file.text())
    .catch(fileText);
const scoresOnDisk = async () =>
  JSON.parse((await fileText()) || '{}').scores?.map(({ score }) => score.join('-'));

async function write(text) {
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
}

/** As `dartmgr` would. */
function withScore(text, index, score) {
  const season = parseSeason(text);
  const context = { now: '2020-09-02T10:00', random: Math.random };
  return serialiseSeason(setScore(season, season.fixtures.at(index).id, score, context));
}

async function keep(desk, choice = 'In a new file') {
  await press(desk, 'Keep it in a file');
  await press(desk, choice);
}

async function keptLeague() {
  const desk = await startLeague();
  await keep(desk);
  await until(async () => (await fileText()) === desk.exportSeason());
  return desk;
}

describe('<darts-league> and its file', () => {
  beforeEach(async () => {
    folder = await navigator.storage.getDirectory();
    handle = await folder.getFileHandle(NAME, { create: true });
    await write('');
    Object.assign(window, {
      showSaveFilePicker: async () => handle,
      showOpenFilePicker: async () => [handle],
    });
  });

  afterEach(async () => {
    Object.assign(window, { showSaveFilePicker, showOpenFilePicker });
    delete FileSystemFileHandle.prototype.queryPermission;
    delete FileSystemFileHandle.prototype.requestPermission;
    await cleanUp();
    await clear(createStore('taproom-files', 'handles'));
  });

  it('writes each change, and after a reload takes in what another program wrote', async () => {
    let desk = await keptLeague();
    await enterTotal(desk, '5-4');
    await until(async () => (await scoresOnDisk())?.length);
    expect(find(desk, '.reminder')).to.equal(null);
    await allStored();
    unmount();
    await write(withScore(await fileText(), -1, [9, 0]));
    desk = await open();
    await shows(desk, 'Results outstanding 4');
    expect(desk.state.lastChange).to.equal(`Took in the changes in ${NAME}`);
    await write(withScore(await fileText(), -2, [8, 1]));
    await shows(desk, 'Results outstanding 3');
    expect(await scoresOnDisk()).to.eql(['5-4', '9-0', '8-1']);
  });

  it('finds a file kept by version 1, and waits for leave to write it', async () => {
    const text = (await startLeague()).exportSeason();
    await allStored();
    unmount();
    const { database, store, key, value } = keptFile(`season/${JSON.parse(text).origins[0]}`, handle);
    await set(key, value, createStore(database, store));
    // As a browser does at each visit, for a file outside its own folder.
    const prototype = FileSystemFileHandle.prototype;
    prototype.queryPermission = async () => 'prompt';
    prototype.requestPermission = async () => delete prototype.queryPermission;
    const desk = await open();
    await shows(desk, `needs your leave to go on saving to ${NAME}`);
    expect(await fileText()).to.equal('');
    await press(desk, 'Allow it');
    await until(async () => (await fileText()) === text);
  });

  it('tells of a result that the file has otherwise', async () => {
    const desk = await startLeague();
    const before = desk.exportSeason();
    await enterTotal(desk, '5-4');
    const index = seasonOf(desk).fixtures.findIndex(({ id }) => id === seasonOf(desk).scores[0].id);
    await write(withScore(before, index, [4, 5]));
    await keep(desk, 'In a file of this league that I have');
    await shows(desk, 'Changed in both copies');
    expect(find(desk, '.dialog').textContent).to.include('5–4').and.to.include('4–5');
  });

  it('never writes over a damaged file or another season, and says so', async () => {
    const desk = await keptLeague();
    const other = JSON.stringify({ ...seasonOf(desk), origins: ['another'] });
    await write(other);
    await shows(desk, 'It holds another season');
    await write('{"type": ');
    await enterTotal(desk, '5-4');
    await click(desk, '[data-tab=teams]');
    await until(() => !/another season/.test(find(desk, '.reminder').textContent), 8000);
    await shows(desk, `Nothing is being saved to ${NAME}`);
    expect(await fileText()).to.equal('{"type": ');
    await folder.removeEntry(NAME);
    await shows(desk, 'has been moved or deleted');
  });

  it('reminds, until a download, where no file can be kept', async () => {
    delete window.showSaveFilePicker;
    const desk = await startLeague();
    await shows(desk, 'This league is only in this browser');
    expect(find(desk, '.reminder').querySelectorAll('button')).to.have.length(1);
    await press(desk, 'Download a copy');
    await until(() => !find(desk, '.reminder'));
    await enterTotal(desk, '5-4');
    await shows(desk, 'The latest changes are only in this browser');
  });
});
