// Writes an xlsx workbook, with dates as a spreadsheet stores them: a count of days and a date format.
import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const DAY_MS = 86_400_000;

function cellXml(value, address) {
  if (value === null) return '';
  if (value instanceof Date)
    return `<c r="${address}" s="1"><v>${(value - Date.UTC(1899, 11, 30)) / DAY_MS}</v></c>`;
  if (value.error) return `<c r="${address}" s="1" t="e"><f>A99</f><v>${value.error}</v></c>`;
  if (typeof value === 'string') return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${address}"${typeof value === 'boolean' ? ' t="b"' : ''}><v>${Number(value)}</v></c>`;
}

function sheetXml(rows, furtherXml) {
  const xml = rows.map((cells, index) => {
    const content = cells.map((value, column) =>
      cellXml(value, String.fromCharCode(65 + column) + (index + 1)),
    );
    return cells.length ? `<row r="${index + 1}">${content.join('')}</row>` : '';
  });
  return `<worksheet xmlns="${MAIN}"><sheetData>${xml.join('')}${furtherXml}</sheetData></worksheet>`;
}

/**
 * Takes `{ sheetName: rows }`. A cell is text, a number, a boolean, a Date (read as UTC), `{ error }` or null.
 * `furtherXml` is rows to end each sheet with.
 */
export function workbook(sheets, furtherXml = '') {
  const each = (xml) =>
    Object.keys(sheets)
      .map((name, index) => xml(name, index + 1))
      .join('');
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const files = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${each(
      (name, number) => `<sheet name="${name}" sheetId="${number}" r:id="r${number}"/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, number) =>
      relation(`r${number}`, 'worksheet', `worksheets/sheet${number}.xml`),
    )}${relation('styles', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach(
    (rows, index) => (files[`xl/worksheets/sheet${index + 1}.xml`] = sheetXml(rows, furtherXml)),
  );
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
