// Feats from another board, which the scorer did not see.
import { addFeat } from '../../../core/league/night/edits.ts';
import { FEAT_KINDS, type FeatKind } from '../../../core/league/types.ts';
import { rosterOf } from '../../../core/league/teams.ts';
import { Refusal } from '../../../core/refusal.ts';
import { live, removeRecords } from '../../../core/season/edits/put.ts';
import { personById } from '../../../core/season/people.ts';
import { numberOf, openForm, type Field } from '../../season/forms/form.ts';
import { openMenu, type MenuItem } from '../../season/forms/menu.ts';
import type { SeasonContext } from '../../season/index.ts';
import { personOptions } from '../../season/screens/players.view.ts';
import { nightMessages } from './messages/index.ts';
import type { Sheet } from './sheet.ts';
import { featText } from './wording.ts';

export function openFeats(ui: SeasonContext, sheet: Sheet): void {
  const t = nightMessages(ui.locale);
  const { fixture, lines } = sheet.card!;
  const playing = new Set([
    ...[fixture.home, fixture.away].flatMap((team) => rosterOf(sheet.season, team)),
    ...lines.flatMap(({ sides }) => sides.flat()).flatMap((id) => personById(sheet.season, id) ?? []),
  ]);
  const player: Field = { name: 'player', label: t('player'), options: personOptions([...playing]) };

  function askFeat(kind: FeatKind): void {
    const figure: Field[] = kind === 'maximum' ? [] : [{ name: 'value', label: t(kind), type: 'numeric' }];
    openForm(ui, t('addFeat'), [player, ...figure], (values) => {
      const value = kind === 'maximum' ? 180 : (numberOf(values.value) ?? 0);
      if (!values.player) throw t('pickPlayer');
      try {
        sheet.edit((season, context) =>
          addFeat(season, fixture, { player: values.player, kind, value }, context),
        );
      } catch {
        throw new Refusal('impossible', { field: 'value', value });
      }
    });
  }

  openMenu(ui, t('feats'), () => [
    ...FEAT_KINDS.map((kind): MenuItem => [`+ ${kind === 'maximum' ? 180 : t(kind)}`, () => askFeat(kind)]),
    ...live(sheet.season.feats)
      .filter((feat) => feat.fixture === fixture.id)
      .map((feat): MenuItem => [
        t('removeFeat', {
          feat: `${personById(sheet.season, feat.player)!.name} ${featText(ui.locale, feat)}`,
        }),
        () => sheet.edit((season, context) => removeRecords(season, 'feats', [feat.id], context)),
      ]),
  ]);
}
