import { readFileSync } from 'node:fs';
import { run } from './program.ts';
import { watchOutput } from './terminal.ts';

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
const { version } = JSON.parse(manifest) as { version: string };

watchOutput();
void run(process.argv.slice(2), version);
