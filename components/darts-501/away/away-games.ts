import type { LitElement, ReactiveController } from 'lit';
import { fixtureById } from '../../../core/league/fixture-list.ts';
import { readFixtureLink } from '../../../core/league/links/fixture-link.ts';
import { kindOfLink } from '../../../core/league/links/fragment.ts';
import { qrCodeOf } from '../../../core/league/links/qr-code.ts';
import { resultLinks } from '../../../core/league/links/send-result.ts';
import { nightCard } from '../../../core/league/night/card.ts';
import { mergeSeasons, shareOrigin } from '../../../core/season/merge/merge.ts';
import type { SeasonContext } from '../../season/index.ts';
import { watchAddress } from '../../season/links/address.ts';
import { linkMessages } from '../../season/links/messages/index.ts';
import { linkFaultText } from '../../season/links/refusals.ts';
import { openSharing } from '../../season/links/share-menu.ts';
import { refusalText } from '../../season/refusals.ts';
import type { Notices } from '../../shared/notices.ts';
import { scoreText } from '../night/wording.ts';

interface Needs {
  host: Pick<LitElement, 'addController' | 'ownerDocument'>;
  context: SeasonContext;
  notices: Notices;
  whenRestored(action: () => void): void;
  /** The address of the secretary's desk, if the page names one. */
  desk(): string | undefined;
  openFixture(id: string): void;
}

/** A fixture that arrives as a link, and its result that leaves as one. */
export class AwayGames implements ReactiveController {
  readonly #needs: Needs;
  #listening?: AbortController;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.host.addController(this);
  }

  hostConnected(): void {
    const { host, context, notices, whenRestored } = this.#needs;
    const page = host.ownerDocument.defaultView;
    if (!page) return;
    this.#listening = new AbortController();
    watchAddress(
      page,
      'fixture',
      (link) => whenRestored(() => void this.#receive(link)),
      this.#listening.signal,
    );
    if (kindOfLink(page.location.hash) === 'result' && !page.document.querySelector('darts-league'))
      whenRestored(() => notices.show('link', linkMessages(context.locale)('resultLink')));
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  label(locale: string): string {
    return linkMessages(locale)('sendResult');
  }

  /** Offers the fixture's result for sending. */
  async open(fixtureId: string): Promise<void> {
    const { context, host, desk } = this.#needs;
    const t = linkMessages(context.locale);
    const season = context.seasons.current!;
    const { teams, score, isConfirmed } = nightCard(season, fixtureId)!;
    const address = new URL(desk() || host.ownerDocument.URL, host.ownerDocument.baseURI).href;
    const { parts, card } = await resultLinks(address, season, fixtureById(season, fixtureId)!);
    const wholeCode = qrCodeOf(parts[0]);
    const code = wholeCode ?? qrCodeOf(card);
    openSharing(context, {
      title: `${teams[0]} ${scoreText(context.locale, score)} ${teams[1]}`,
      links: parts,
      code,
      notes: [!isConfirmed && t('unconfirmed'), t('forSecretary'), code !== wholeCode && t('cardOnly')],
    });
  }

  async #receive(link: string): Promise<void> {
    const { context, notices, openFixture } = this.#needs;
    const { seasons, locale } = context;
    try {
      const { season, fixtureId } = await readFixtureLink(link);
      const [key] = [...seasons.all].find(([, known]) => shareOrigin(known, season)) ?? [];
      if (key) {
        await seasons.edit((ours) => mergeSeasons(ours, season).season, key);
        seasons.select(key);
      } else await seasons.addFromFile(season);
      notices.show('link');
      openFixture(fixtureId);
    } catch (error) {
      notices.show('link', linkFaultText(locale, error) ?? refusalText(locale, error));
    }
  }
}
