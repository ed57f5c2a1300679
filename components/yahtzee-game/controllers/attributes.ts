import { isSeed } from '../../../core/random.ts';
import { RULE_SETS, type RuleSet } from '../../../core/yahtzee/rules.ts';
import { readPlayers, type SetupRequest } from '../../../core/yahtzee/setup.ts';
import type { Notices } from '../../shared/notices.ts';
import type { Language } from '../messages/index.ts';

/** As the page wrote them. Set as properties, they need not be text. */
type Written = Record<'rules' | 'players' | 'seed', unknown>;

interface Needs {
  written(): Written;
  notices: Pick<Notices, 'checkAttribute'>;
  language(): Language;
}

/** Reads the element's attributes, and names those that are wrong. */
export class Attributes {
  readonly #needs: Needs;
  #lastWritten?: string;
  #request: SetupRequest = {};

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** What the valid ones ask for. They are checked only when they change, so a closed notice stays closed. */
  get request(): SetupRequest {
    const written = this.#needs.written();
    if (JSON.stringify(written) !== this.#lastWritten) this.#request = this.#check(written);
    this.#lastWritten = JSON.stringify(written);
    return this.#request;
  }

  /** The request as text. Saves hold it, so the order of its fields must stay. */
  get text(): string {
    return JSON.stringify(this.request);
  }

  #check({ rules, players: names, seed }: Written): SetupRequest {
    const { notices, language } = this.#needs;
    const players = readPlayers(String(names));
    return {
      ...(notices.checkAttribute('rules', rules, RULE_SETS) && { rules: rules as RuleSet }),
      ...(notices.checkAttribute('players', names, [language().t('playersHelp')], !!players) && { players }),
      ...(notices.checkAttribute('seed', seed, ['0 … 4294967295'], isSeed(seed)) && {
        seed: Number(seed),
        source: 'fixed',
      }),
    };
  }
}
