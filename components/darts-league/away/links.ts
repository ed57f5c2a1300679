// The secretary's end of an away game: a fixture goes out as a link, and its result comes back as one.
import { html, type TemplateResult } from 'lit';
import { fixtureLink } from '../../../core/league/links/fixture-link.ts';
import { kindOfLink } from '../../../core/league/links/fragment.ts';
import { qrCodeOf } from '../../../core/league/links/qr-code.ts';
import { linkRefusal } from '../../../core/league/links/refusal.ts';
import type { SentResult } from '../../../core/league/links/sent-result.ts';
import { isResultOf, readResultLink, takeResult } from '../../../core/league/links/take-result.ts';
import type { Fixture } from '../../../core/league/types.ts';
import { linkFaultText } from '../../season/links/refusals.ts';
import { sharingOf } from '../../season/links/share.view.ts';
import { contextNow } from '../../season/store/clock.ts';
import { button } from '../../shared/controls.ts';
import { sharedMessages } from '../../shared/messages/index.ts';
import type { DeskContext } from '../context.ts';
import { askPaste } from '../dialogs/paste.view.ts';
import { fixtureWords } from '../words.ts';
import { differenceWords, resultWords, sentCardView } from './card.view.ts';
import { awayMessages } from './messages/index.ts';

async function sendFixture(desk: DeskContext, fixture: Fixture): Promise<void> {
  const season = desk.seasons.current!;
  const link = await fixtureLink(desk.scorerAddress, season, fixture);
  const title = fixtureWords(desk.locale, season, fixture);
  const notes = [awayMessages(desk.locale)('forCaptain')];
  const { view, choices } = sharingOf(desk, { title, links: [link], code: qrCodeOf(link), notes });
  desk.dialogs.open({
    title,
    render: () =>
      html`${view()}
        <div class="row answers">
          ${choices.map(([label, run], index) => html`<button ?data-focus=${!index} @click=${run}>${label}</button>`)}
        </div>`,
  });
}

export const sendFixtureButton = (desk: DeskContext, fixture: Fixture): TemplateResult =>
  button(awayMessages(desk.locale)('sendLink'), () => sendFixture(desk, fixture));

const tellFault = (desk: DeskContext, error: unknown): void =>
  desk.notices.show('link', linkFaultText(desk.locale, error) ?? desk.explain(error));

function askAbout(desk: DeskContext, sent: SentResult): void {
  const { dialogs, locale } = desk;
  const t = awayMessages(locale);
  const book = desk.seasons.current!;
  const { season, result, legs, newcomers, replaced } = takeResult(book, sent, contextNow());
  const title = resultWords(locale, season, result);
  const isNew = season !== book;
  const warnings = [
    !isNew && t('nothingNew'),
    replaced && differenceWords(locale, book, replaced),
    (result.status === 'void' || result.status === 'walkover') && t('ruled'),
    !sent.score && t('unconfirmed'),
    sent.part && t('part', { number: sent.part[0], count: sent.part[1] }),
    newcomers.length > 0 && t('newcomers', { names: newcomers.join(', ') }),
  ];
  const close = (): void => dialogs.close();
  function enter(): void {
    close();
    desk
      .change(t('entered', { result: title }), (before, context) => takeResult(before, sent, context).season)
      .then(() => desk.go({ screen: 'week' }))
      .catch((error) => tellFault(desk, error));
  }
  dialogs.open({
    title,
    wide: true,
    render: () =>
      html`${warnings.map((warning) => (warning ? html`<p><b>${warning}</b></p>` : ''))}
        ${sentCardView(locale, season, result)}
        <p><small>${legs ? t('withLegs', { count: legs }) : ''}</small></p>
        <div class="row answers">
          <button ?data-focus=${!isNew || !!replaced} @click=${close}>
            ${isNew ? t(replaced ? 'keep' : 'notNow') : sharedMessages(locale)('close')}
          </button>
          ${isNew ? html`<button class="primary" ?data-focus=${!replaced} @click=${enter}>${t(replaced ? 'replace' : 'enter')}</button>` : ''}
        </div>`,
  });
}

/** Shows the card in the league that it belongs to, and asks before it is entered. */
export async function openResult(desk: DeskContext, link: string): Promise<void> {
  const { seasons, notices } = desk;
  if (kindOfLink(link) !== 'result') return notices.show('link', awayMessages(desk.locale)('notALink'));
  try {
    const sent = await readResultLink(link);
    const [key] = [...seasons.all].find(([, season]) => isResultOf(season, sent)) ?? [];
    if (!key) throw linkRefusal('linkOtherSeason', { title: sent.of[0] });
    notices.show('link');
    if (!seasons.isCurrent(key)) {
      desk.dialogs.closeAll();
      seasons.select(key);
      desk.go({ screen: 'week' });
    }
    askAbout(desk, sent);
  } catch (error) {
    tellFault(desk, error);
  }
}

export function pasteLinkButton(desk: DeskContext): TemplateResult {
  const t = awayMessages(desk.locale);
  return button(t('openLink'), () =>
    askPaste(desk, t('openLink'), t('link'), (link) => openResult(desk, link)),
  );
}
