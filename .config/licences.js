import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A plugin's own modules start with a NUL, and are in no folder. */
const PACKAGE = /^(?!\0).*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** Writes the licences of the packages that went into a bundle beside it, as they ask. */
export const licences = (fileName = 'licences.txt') => ({
  name: 'licences',
  generateBundle() {
    const nameByFolder = new Map([...this.getModuleIds()].map((id) => PACKAGE.exec(id)).filter(Boolean));
    const texts = [...nameByFolder].flatMap(([folder, name]) =>
      readdirSync(folder)
        .filter((file) => /^licen[cs]e/i.test(file))
        .map((file) => `${name}\n\n${readFileSync(join(folder, file), 'utf8')}`),
    );
    this.emitFile({ type: 'asset', fileName, source: texts.sort().join('\n\n') });
  },
});
