import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explainImport } from '../../../../core/import/explain.ts';
import { orderShownBy, readDate } from '../../../../core/import/results/dates.ts';

test('reads the usual spellings of a day', () => {
  const spellings = `2025-08-24|2025/8/24|2025.08.24|20250824|24/8/2025|8/24/2025|24.08.25|24. 8. 2025|24-08-2025
    |24 Aug 2025|24-Aug-25|August 24th, 2025|Sunday, 24 August 2025|Sun 24/08/2025|24 août 2025|24. August 2025
    |45893|2025-08-24 00:00:00|２０２５-０８-２４`;
  for (const text of spellings.split('|')) assert.equal(readDate(text.trim()), '2025-08-24', text);
  assert.equal(readDate('mar. 26 août 2025'), '2025-08-26');
});

test('reads the time as the players saw it', () => {
  const spellings = `2025-08-24 19:03|2025-08-24T19:03:59.5Z|2025-08-24T19:03+02:00|8/24/2025 19:3|8/24/25 7:03 PM
    |24 Aug 2025, 7.03pm|24/08/2025 19h03|45893.79375`;
  for (const text of spellings.split('|')) assert.equal(readDate(text.trim()), '2025-08-24T19:03', text);
  assert.equal(readDate('2025-08-24 12:10 am'), '2025-08-24T00:10');
});

test('never guesses between day and month', () => {
  for (const text of ['7/9/2025', '07.09.2025', '25-08-24'])
    assert.throws(
      () => readDate(text),
      (error) => /--date-order/.test(explainImport(error)),
      text,
    );
  assert.equal(readDate('7/9/2025', 'dmy'), '2025-09-07');
  assert.equal(readDate('7/9/2025', 'mdy'), '2025-07-09');
  assert.equal(readDate('25-08-24', 'ymd'), '2025-08-24');
  assert.equal(readDate('9/9/2025'), '2025-09-09');
  assert.equal(orderShownBy(['7/9/2025', '24/8/2025 19:00']), 'dmy');
  assert.equal(orderShownBy(['8/24/2025', '24/8/2025']), undefined);
});

test('refuses what is no date', () => {
  for (const text of ['2025-02-30', '31/31/2025', '24 Aug', 'week 3', '2025-08-24 25:00', '0025-08-24', '12'])
    assert.throws(
      () => readDate(text),
      (error) => /is not a date/.test(explainImport(error)),
      text,
    );
});
