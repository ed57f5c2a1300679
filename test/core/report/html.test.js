import assert from 'node:assert/strict';
import { test } from 'node:test';
import { htmlPage } from '../../../core/report/html/page.ts';
import { weeklyNewsletter } from '../../../core/report/content/newsletter.ts';
import { seasonReport } from '../../../core/report/content/season-report.ts';
import { league } from './leagues.js';

test('whatever users typed stays text', () => {
  const name = '"><script>alert(1)</script>';
  const players = [{ name, team: name, division: name }, 'Bob'];
  const season = league(players, [['2026-01-06', name, 'Bob', { checkout: 40 }]]);
  for (const publication of [seasonReport(season, { title: name }), weeklyNewsletter(season, {}, name)]) {
    const page = htmlPage(publication);
    assert.doesNotMatch(page, /<script|">"/);
    assert.ok(page.includes('&#34;&#62;&#60;script&#62;'));
  }
});

test('an empty season says so, and the page asks for nothing else', () => {
  const page = htmlPage(seasonReport(league([])));
  assert.match(page, /There are no players yet/);
  assert.doesNotMatch(page, /undefined|NaN|src=|href="[^#]|url\(/);
});
