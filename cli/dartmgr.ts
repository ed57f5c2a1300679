import { readFileSync } from 'node:fs';

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
const { version } = JSON.parse(manifest) as { version: string };
const words = process.argv.slice(2);

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault, and a change in hand goes on.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'EOF') return;
    process.exitCode = 1;
    if (stream === process.stdout) console.error(`Could not write the output: ${error.message}.`);
  });

// Loading yargs takes longer than starting Node, so the version is told without it.
if (words.join(' ') === '--version') console.log(version);
else void import('./program.ts').then(({ run }) => run(words, version));
