// "Did you mean…?"

/** Without case, accents or anything but letters and digits. */
export const plainForm = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The letters to add, drop, change or swap to turn one text into the other, or Infinity if more than `most`. */
export function editDistance(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return Infinity;
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], twoBack[j - 2] + 1);
    }
    if (Math.min(...row) > most) return Infinity;
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length] > most ? Infinity : previous[b.length];
}

/** The candidate that the text is a misspelling of, or else the start or the end of, if there is one. */
export function nearest(text: string, candidates: Iterable<string>): string | undefined {
  const typed = plainForm(text);
  const most = Math.min(3, Math.ceil(typed.length / 3));
  let best: { candidate?: string; edits: number } = { edits: Infinity };
  for (const candidate of typed ? candidates : []) {
    const form = plainForm(candidate);
    const isPart = typed.length >= 3 && (form.startsWith(typed) || form.endsWith(typed));
    const edits = Math.min(editDistance(typed, form, most), isPart ? 1.5 : Infinity);
    if (edits < best.edits) best = { candidate, edits };
  }
  return best.candidate;
}

/** ` Did you mean "Ann"?`, or nothing. */
export function didYouMean(text: string, candidates: Iterable<string>): string {
  const found = nearest(text, candidates);
  return found === undefined ? '' : ` Did you mean "${found}"?`;
}
