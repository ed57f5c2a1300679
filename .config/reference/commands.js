// Every command of dartmgr, in the words of its own --help.
import { loadCommands } from '../../cli/commands/index.ts';
import { buildProgram } from '../../cli/program.ts';

const WIDTH = 110;
const IN_EVERY_COMMAND = /^ +(--season|--version|-h, --help) .*\n/gm;

const commands = await loadCommands([]);
const helpOf = (words) => buildProgram(words, '', commands).wrap(WIDTH).getHelp();

/** The words that can follow these, as their help lists them. */
function nextWords(words, help) {
  const [, listed = ''] = /^Commands:\n(.+?)\n\n/ms.exec(help) ?? [];
  const line = new RegExp(`^ {2}${['dartmgr', ...words].join(' ')} ([a-z-]+)`, 'gm');
  return [...listed.matchAll(line)].map(([, word]) => word).filter((word) => word !== 'completion');
}

async function sectionsUnder(words, help) {
  const sections = [];
  for (const word of nextWords(words, help)) {
    const call = [...words, word];
    const own = await helpOf(call);
    const shown = `${own}\n`.replace(IN_EVERY_COMMAND, '').replace(/^Options:\n(\n|$(?!\n))/m, '');
    sections.push(`${'#'.repeat(call.length + 1)} ${call.join(' ')}`, block(shown));
    sections.push(...(await sectionsUnder(call, own)));
  }
  return sections;
}

const block = (help) => `\`\`\`text\n${help.trim()}\n\`\`\``;

export async function commandsPage() {
  const help = await helpOf([]);
  return [
    '# Command reference',
    "Generated from `dartmgr`'s own `--help` by `npm run reference`. [The guide](dartmgr.md) takes a season in order. The options in this first list work with every command.",
    nextWords([], help)
      .map((word) => `[${word}](#${word})`)
      .join(' · '),
    block(help),
    ...(await sectionsUnder([], help)),
  ];
}
