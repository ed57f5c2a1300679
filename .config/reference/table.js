const oneLine = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

/** A Markdown table, or nothing where there are no rows. */
export const table = (headings, rows) =>
  rows.length
    ? [headings, headings.map(() => '-'), ...rows]
        .map((row) => `| ${row.map(oneLine).join(' | ')} |`)
        .join('\n')
    : '';
