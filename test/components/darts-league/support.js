import '../../../components/darts-league/index.ts';
import { find, findAll, mount, press, textOf, until } from '../../support/elements.js';

export const open = (attributes = '') => mount(`<darts-league ${attributes}></darts-league>`);

export async function click(desk, selector) {
  const button = await until(() => find(desk, selector), 5000);
  button.focus();
  button.click();
  await desk.updateComplete;
}

export async function fill(desk, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = await until(
      () => find(desk, `.dialog [name="${name}"]`) ?? find(desk, `[name="${name}"]`),
      5000,
    );
    control.value = value;
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
    await desk.updateComplete;
  }
}

export const shows = (desk, text) =>
  until(() => textOf(desk).includes(text), 8000).catch(() => {
    throw new Error(`No "${text}" in: ${textOf(desk)}`);
  });

/** Fills in the open dialog, and waits for it to close. */
export async function answer(desk, values, action = 'Save') {
  await fill(desk, values);
  await press(desk, action);
  await until(() => !find(desk, '.dialog'), 8000).catch(() => {
    throw new Error(textOf(find(desk, '.dialog')));
  });
}

/** Four teams who meet once, on 1, 8 and 15 September 2020: so every result is outstanding. */
export async function startLeague() {
  const desk = await open();
  await press(desk, 'Start a league');
  await fill(desk, {
    title: 'Tuesday',
    teams: 'Anchor, The Anchor\nBell, The Bell\nCrown, The Crown\nSwan, The Swan',
    start: '2020-09-01',
    meetings: '1',
  });
  await press(desk, 'Start the league');
  await shows(desk, 'Results outstanding 6');
  return desk;
}

/** Opens the first fixture on show, and gives its teams. */
export async function openCard(desk) {
  await click(desk, '[data-fixture]');
  return textOf(find(desk, '.page-head h2')).split(' v ');
}

export async function enterTotal(desk, total) {
  const teams = await openCard(desk);
  await fill(desk, { total });
  await press(desk, 'Save the card');
  await until(() => !find(desk, '.card'), 8000);
  return teams;
}

/** By team, from the table on show. */
export const points = (desk) =>
  Object.fromEntries(
    findAll(desk, '.chalkboard tbody tr').map((row) => [
      textOf(row.querySelector('.link')),
      Number(textOf(row.querySelector('.key'))),
    ]),
  );

export const seasonOf = (desk) => JSON.parse(desk.exportSeason());

export function drop(desk, name, text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  desk.dispatchEvent(new DragEvent('drop', { dataTransfer }));
}
