import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { linkText, readLink, socketAddress } from '../../../core/live/link.ts';

const LINKS = JSON.parse(readFileSync(new URL('fixtures/links-v1.json', import.meta.url), 'utf8'));

it('opens the links of version 1, and writes them the same', () => {
  const [score, watch] = [readLink(LINKS.score), readLink(` ${LINKS.watch}\n`)];
  assert.deepEqual(score, {
    site: 'http://192.168.1.20:8501/',
    role: 'score',
    room: '0123456789',
    key: 'made-up-key-for-scoring-00000000',
  });
  assert.deepEqual([watch.role, socketAddress(watch)], ['watch', 'wss://darts.example.org/club/socket']);
  assert.deepEqual({ score: linkText(score), watch: linkText(watch) }, LINKS);
});

it('tells a link that is cut short from a later one, and from none', () => {
  const texts = [
    LINKS.score.slice(0, -1),
    LINKS.score.replace('score-1', 'score-2'),
    LINKS.score.replace('http', 'ftp'),
    'https://darts.example.org/',
    'tomorrow',
  ];
  assert.deepEqual(
    texts.map((text) => readLink(text).code),
    ['linkCutShort', 'newerVersion', 'notALiveLink', 'notALiveLink', 'notALiveLink'],
  );
});
