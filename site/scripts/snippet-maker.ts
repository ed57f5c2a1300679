import {
  chosenElement,
  form,
  isLinkToScore,
  readChoices,
  shownField,
  showFieldsOf,
  type Choices,
} from '../embed/choices.ts';
import { readableAccent, readableSurface } from '../embed/contrast.ts';
import { showPreviews } from '../embed/previews.ts';
import { snippetOf } from '../embed/snippet.ts';
import { t } from '../page/words.ts';

const ROOT = new URL('..', import.meta.url);

const byId = (id: string): HTMLElement => document.getElementById(id)!;
const [snippet, status] = [byId('snippet'), byId('copy-status')];

/** A second copy is for a second place, and gets a game of its own. */
let wasCopied = false;

function showAdvice({ themes, surface, accent }: Choices): void {
  const isShaded = accent && themes.some((theme) => readableAccent(accent, theme) !== accent);
  byId('pale-surface').hidden = !surface || readableSurface(surface) === surface;
  byId('shaded-accent').hidden = !isShaded;
  byId('no-address').hidden = shownField('src')?.value.trim() !== '';
  byId('score-link').hidden = !isLinkToScore(shownField('src')?.value);
}

function update(): void {
  showFieldsOf(chosenElement());
  const choices = readChoices();
  snippet.textContent = snippetOf(choices, ROOT);
  status.textContent = '';
  wasCopied = false;
  showAdvice(choices);
  showPreviews(choices, ROOT);
}

function followAddress(): void {
  for (const choice of form.querySelectorAll<HTMLInputElement>('[name=element]'))
    if (location.hash === `#${choice.value}`) choice.checked = true;
  update();
}

async function copy(): Promise<void> {
  if (wasCopied) update();
  wasCopied = true;
  getSelection()!.selectAllChildren(snippet);
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    status.textContent = t('snippetCopied');
  } catch {
    status.textContent = t('snippetByHand');
  }
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', () => {
  if (location.hash !== `#${chosenElement().name}`)
    history.replaceState(null, '', `#${chosenElement().name}`);
  update();
});
byId('reset-colours').addEventListener('click', () => {
  for (const field of form.querySelectorAll<HTMLInputElement>('[type=color]'))
    field.value = field.defaultValue;
  update();
});
byId('darken').addEventListener('click', () => {
  const field = shownField('surface')!;
  field.value = readableSurface(field.value);
  update();
  field.focus();
});
byId('copy').addEventListener('click', copy);

addEventListener('hashchange', followAddress);
// After Back, the browser fills the form in just after this event, and tells nobody.
addEventListener('pageshow', () => setTimeout(update));
followAddress();
