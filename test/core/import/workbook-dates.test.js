import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { tablesFromWorkbook } from '../../../core/import/tables/workbook.ts';
import { workbook } from '../../support/workbook.js';

test('a workbook that counts its days from 1904 has the right dates, however it says so', async () => {
  const parts = unzipSync(workbook({ Week: [[new Date('2022-01-05'), new Date('1899-12-30T20:10Z')]] }));
  for (const [flag, day] of [
    ['1', '2026-01-06'],
    ['true', '2026-01-06'],
    ['false', '2022-01-05'],
  ]) {
    const xml = strFromU8(parts['xl/workbook.xml']).replace('<sheets>', `<workbookPr date1904="${flag}"/>$&`);
    const [{ rows }] = await tablesFromWorkbook(zipSync({ ...parts, 'xl/workbook.xml': strToU8(xml) }));
    assert.deepEqual(rows[0].cells, [day, '20:10']);
  }
});
