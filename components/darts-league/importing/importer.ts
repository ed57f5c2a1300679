// Importing on the desk. This is a script of its own, loaded when first needed.
import { importTables } from '../../../core/import/import-tables.ts';
import { teamsOf } from '../../../core/league/teams.ts';
import { createSeason } from '../../../core/season/edits/settings.ts';
import { LONGEST_NAME } from '../../../core/season/limits.ts';
import { cleanName } from '../../../core/season/people.ts';
import type { Season } from '../../../core/season/types.ts';
import { contextNow } from '../../season/store/clock.ts';
import type { DeskContext } from '../context.ts';
import { printedIn } from '../print-language.ts';
import { importMessages } from './messages/index.ts';
import { planOf, type Choices, type Plan } from './plan.ts';
import { previewView } from './preview.view.ts';
import { faultWords, firstFew } from './words.ts';

const faultsError = (locale: string, faults: Plan['faults']): Error =>
  new Error(
    firstFew(
      locale,
      faults.map((fault) => faultWords(locale, fault)),
    ).join(' '),
  );

/** Rejects with sentences for the user. */
export async function withRosters({ locale }: DeskContext, season: Season, text: string): Promise<Season> {
  const { imported, faults } = await planOf(
    season,
    text,
    { holds: 'roster', addPlayers: true },
    contextNow(),
  );
  if (!imported) throw faultsError(locale, faults);
  return imported.season;
}

/** Shows what importing a file or pasted text would do, and does it if the user agrees. Ends when either is settled. */
export async function offerImport(desk: DeskContext, input: File | string): Promise<void> {
  const { locale, dialogs, seasons } = desk;
  const t = importMessages(locale);
  const name = typeof input === 'string' ? t('pasted') : input.name;
  const title =
    cleanName(name.replace(/\.\w+$/, '').replaceAll('_', ' ')).slice(0, LONGEST_NAME) || t('newLeague');
  const current = seasons.current;
  // Neither the sample nor the scorer's season of two friends is meant to take a league's results.
  const isNewLeague = !current || !!current.settings.madeUp || !teamsOf(current).length;
  let choices: Choices = { isNewLeague, addPlayers: isNewLeague || !current.players.length || undefined };
  const planned = (): Promise<Plan> => {
    const context = contextNow();
    const before = choices.isNewLeague ? createSeason(title, context, { dartLimit: null }) : seasons.current!;
    return planOf(before, input, choices, context);
  };
  let planning = planned();
  let plan = await planning;

  async function choose(changes: Choices): Promise<void> {
    choices = { ...choices, ...changes };
    const latest = (planning = planned());
    const made = await latest;
    if (latest === planning) plan = made;
    desk.requestUpdate();
  }

  const isAccepted = await new Promise<boolean>((resolve) => {
    const cancel = (): void => dialogs.close();
    const accept = (): void => {
      resolve(true);
      dialogs.close();
    };
    dialogs.open({
      title: t('title', { name }),
      render: () =>
        previewView({ locale, plan, choices, league: current?.settings.title, choose, accept, cancel }),
      onClose: () => resolve(false),
    });
  });
  const { imported, source, before } = plan;
  if (!isAccepted || !imported) return;
  if (choices.isNewLeague) return desk.add(printedIn(locale, imported.season));
  await desk.change(t('imported', { name }), (season, context) => {
    // Another tab may have changed the league while the preview was read.
    const outcome = season === before ? imported : importTables(season, source!, choices, context);
    if ('problems' in outcome) throw faultsError(locale, outcome.problems);
    return outcome.season;
  });
}
