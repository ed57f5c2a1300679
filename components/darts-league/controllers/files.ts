// Files and pasted text that come to the desk.
import type { LitElement } from 'lit';
import { kindOfLink } from '../../../core/league/links/fragment.ts';
import { differenceOf } from '../../../core/season/difference.ts';
import { mergeSeasons, shareOrigin } from '../../../core/season/merge/merge.ts';
import type { Season } from '../../../core/season/types.ts';
import { readSeasonFile } from '../../season/files/read-file.ts';
import { hasPagesKeys } from '../../shared/keys.ts';
import { openResult } from '../away/links.ts';
import type { DeskContext } from '../context.ts';
import { openConflicts } from '../dialogs/conflicts.view.ts';
import { importEach } from '../importing/ways-in.ts';
import { messages } from '../messages/index.ts';
import { isNoChange } from '../session.ts';

/** Takes in a copy of the league on show, as one step, and tells of what both copies had changed. */
export async function mergeCopy(desk: DeskContext, theirs: Season, name: string): Promise<void> {
  const ours = desk.seasons.current!;
  const { season, report } = mergeSeasons(ours, theirs);
  if (!isNoChange(differenceOf(ours, season)))
    await desk.change(messages(desk.locale)('didMerge', { name }), () => season);
  openConflicts(desk, name, report);
}

async function openSeasonFile(desk: DeskContext, file: File): Promise<void> {
  const season = await readSeasonFile(file);
  const [key] = [...desk.seasons.all].find(([, known]) => shareOrigin(known, season)) ?? [];
  if (!key) return desk.add(season);
  desk.seasons.select(key);
  desk.go({ screen: 'week' });
  await mergeCopy(desk, season, file.name);
}

/** By its content, since phones rename what they share. A damaged one is still a season file. */
const isSeasonFile = async (file: File): Promise<boolean> => /^\W*\{/.test(await file.slice(0, 64).text());

export async function takeFiles(desk: DeskContext, files: File[]): Promise<void> {
  const others: File[] = [];
  desk.notices.show('file');
  for (const file of files)
    try {
      if (!(await isSeasonFile(file))) others.push(file);
      else await openSeasonFile(desk, file);
    } catch (error) {
      desk.notices.show('file', `${file.name}: ${desk.explain(error)}`);
    }
  await importEach(desk, others);
}

/** A result's link, or rows from a spreadsheet. */
function takePaste(desk: DeskContext, text: string): void {
  if (kindOfLink(text)) void openResult(desk, text);
  else if (/[\t\n]/.test(text.trim())) void importEach(desk, [text]);
}

export function acceptDropsAndPastes(host: LitElement, desk: DeskContext): void {
  host.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  host.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    void takeFiles(desk, files);
  });
  // A paste outside a field goes to the page, whatever has the focus.
  const onPaste = (event: ClipboardEvent): void => {
    const focused = host.shadowRoot!.activeElement;
    const isOurs = focused ? !focused.matches('input, textarea') : hasPagesKeys(host);
    const text = event.clipboardData?.getData('text');
    if (isOurs && text && !desk.dialogs.isOpen) takePaste(desk, text);
  };
  host.addController({
    hostConnected: () => host.ownerDocument.addEventListener('paste', onPaste),
    hostDisconnected: () => host.ownerDocument.removeEventListener('paste', onPaste),
  });
}
