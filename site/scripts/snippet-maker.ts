import { GAMES, scriptPath, type Game } from '../games.ts';
import { siteMessages } from '../messages/index.ts';

const t = siteMessages(document.documentElement.lang);
const byId = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;
const [snippet, preview] = [document.getElementById('snippet')!, document.getElementById('preview')!];
const form = document.querySelector('form')!;
const status = document.querySelector('.snippet [role=status]')!;

/** A colour field cannot be empty, so only those that were touched go into the snippet. */
const chosenColours = new Set<EventTarget | null>();

const chosenGame = (): Game => GAMES.find(({ name }) => name === byId('game').value)!;

function styleFor(game: Game): string {
  const colours = [
    [game.tableProperty, byId('table')],
    ['--taproom-accent', byId('accent')],
  ] as const;
  return [
    'display:block',
    `height:${Math.max(320, Number(byId('height').value) || 640)}px`,
    ...colours
      .filter(([, field]) => chosenColours.has(field))
      .map(([property, field]) => `${property}:${field.value}`),
  ].join(';');
}

function showFieldsOf(game: Game): void {
  for (const label of form.querySelectorAll<HTMLLabelElement>('[data-for]'))
    label.hidden = (label.control as HTMLInputElement).disabled = !label.dataset.for!.includes(game.name);
}

/** A change of style alone leaves the game in the preview as it is. */
function update({ styleOnly = false } = {}): void {
  const game = chosenGame();
  showFieldsOf(game);
  const element = document.createElement(game.tag);
  for (const [name, value] of new FormData(form)) if (value) element.setAttribute(name, String(value));
  element.style.cssText = styleFor(game);
  const address = new URL(`../${scriptPath(game.tag)}`, import.meta.url);
  snippet.textContent = `<script src="${address.href}" defer></script>\n${element.outerHTML}`;
  status.textContent = '';
  // The preview must leave the visitor's own games alone, and the form its keys.
  element.setAttribute('persist', 'off');
  element.removeAttribute('keys');
  if (styleOnly) (preview.firstChild as HTMLElement).style.cssText = element.style.cssText;
  else preview.replaceChildren(element);
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', ({ target }) => {
  chosenColours.add(target);
  update({ styleOnly: (target as Element).matches('#height, [type=color]') });
});
byId('reset-colours').addEventListener('click', () => {
  chosenColours.clear();
  for (const field of [byId('table'), byId('accent')]) field.value = field.defaultValue;
  update({ styleOnly: true });
});
byId('copy').addEventListener('click', async () => {
  getSelection()!.selectAllChildren(snippet);
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    status.textContent = t('copied');
  } catch {
    status.textContent = t('copyByHand');
  }
});

byId('game').value = (GAMES.find(({ name }) => `#${name}` === location.hash) ?? GAMES[0]).name;
update();
