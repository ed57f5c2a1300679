import { valueOption, type textOption } from '../command.ts';
import { UsageError } from '../errors.ts';

/** The address of a page that has the scorer. */
export const scorerOption = (describe: string): ReturnType<typeof textOption> =>
  valueOption(describe, (text) => {
    if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
    throw new UsageError(
      `--scorer takes the whole address of the scorer's page, starting with https://, not "${text}".`,
    );
  });
