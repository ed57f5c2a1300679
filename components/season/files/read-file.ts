import { parseSeason } from '../../../core/season/file/parse.ts';
import { Refusal } from '../../../core/season/refusal.ts';
import type { Season } from '../../../core/season/types.ts';

/** What a decoder puts for bytes that it cannot read. */
const REPLACEMENT = '\ufffd';

/** As UTF-8, or as UTF-16 where the file has its mark, which `Blob.text` does not heed. */
function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, 'utf-8');
  });
}

async function isUtf8(file: Blob): Promise<boolean> {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
    return true;
  } catch {
    return false;
  }
}

/** Throws a `Refusal` that names the cause. */
export async function readSeasonFile(file: Blob): Promise<Season> {
  const season = parseSeason(await readText(file));
  const names = [
    season.settings.title,
    ...season.players.flatMap(({ name, team, division }) => [name, team, division]),
  ];
  const garbled = names.find((name) => name?.includes(REPLACEMENT));
  // A name that was garbled long ago, in a file that is sound, must not lock its season out.
  if (garbled && !(await isUtf8(file))) throw new Refusal('garbled', { name: garbled });
  return season;
}
