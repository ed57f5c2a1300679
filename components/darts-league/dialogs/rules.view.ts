// The league's own rules: its title, points, tie-breaks and cards.
import { cardsOf, READY_CARDS } from '../../../core/league/cards.ts';
import { changeRules, putCard } from '../../../core/league/edits/rules.ts';
import { movesOf, nextSeason } from '../../../core/league/next-season.ts';
import { COMMON_AWARDS, rulesOfLeague } from '../../../core/league/rules.ts';
import { findNamed } from '../../../core/league/teams.ts';
import { readLineRules } from '../../../core/league/typed-rules.ts';
import { TIE_BREAKS, type Card, type Rules, type TieBreak } from '../../../core/league/types.ts';
import { describeLine } from '../../../core/league/wording.ts';
import { changeSettings } from '../../../core/season/edits/settings.ts';
import type { Season } from '../../../core/season/types.ts';
import { contextNow } from '../../season/store/clock.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';
import { PRINT_LANGUAGES } from '../print-language.ts';
import { cardName, cardWords } from '../words.ts';
import { ask, numberIn, type Field, type Option, type Values } from './form.view.ts';

/** `none` names the choice of no card. */
export function cardField(locale: string, season: Season | undefined, none: string): Field {
  const cards = season ? cardsOf(season) : READY_CARDS;
  return {
    name: 'card',
    label: messages(locale)('card'),
    options: [...cards.map((card): Option => [card.id, cardName(locale, card)]), ['', none]],
    hint: ({ card }) => cards.flatMap((known) => (known.id === card ? cardWords(locale, known) : [])).join(),
  };
}

const POINTS = ['win', 'draw', 'loss', 'each'] as const;

export const pointFields = (locale: string, rules: Rules): Field[] =>
  POINTS.map((name) => ({
    name,
    label: messages(locale)(`${name}Points`),
    type: 'number',
    value: rules[name],
  }));

export const pointsIn = (values: Values): Partial<Rules> =>
  Object.fromEntries(POINTS.map((name) => [name, numberIn(values[name], 0)]));

export function askRules(desk: DeskContext): void {
  const { locale } = desk;
  const [t, season] = [messages(locale), desk.seasons.current!];
  const rules = rulesOfLeague(season);
  const tieBreakFields = TIE_BREAKS.map((_, index): Field => ({
    name: `tieBreak${index}`,
    label: t(index ? 'thenBy' : 'firstBy'),
    heading: index ? undefined : t('tieBreaks'),
    options: [['', '–'], ...TIE_BREAKS.map((name): Option => [name, t(`by-${name}`)])],
    value: rules.tieBreaks[index],
    isShown: (values) => !index || !!values[`tieBreak${index - 1}`] || !!values[`tieBreak${index}`],
  }));
  const rulesIn = (values: Values): Partial<Rules> => ({
    ...pointsIn(values),
    card: values.card || undefined,
    closeLoss: numberIn(values.bonus, 0)
      ? { points: numberIn(values.bonus), margin: numberIn(values.margin, 1) }
      : undefined,
    tieBreaks: tieBreakFields.flatMap(({ name }) => (values[name] as TieBreak) || []),
    awards: values.awards ? (rules.awards ?? COMMON_AWARDS) : undefined,
    language: values.language === 'en' && !rules.language ? undefined : values.language,
  });
  ask(desk, t('rules'), {
    fields: [
      { name: 'title', label: t('title'), value: season.settings.title },
      { ...cardField(locale, season, t('noCard')), value: rules.card ?? '' },
      {
        name: 'language',
        label: t('printLanguage'),
        options: Object.entries(PRINT_LANGUAGES),
        value: rules.language,
      },
      ...pointFields(locale, rules).map((field, index) =>
        index ? field : { ...field, heading: t('points') },
      ),
      { name: 'bonus', label: t('closeLoss'), type: 'number', value: rules.closeLoss?.points },
      {
        name: 'margin',
        label: t('closeMargin'),
        type: 'number',
        value: rules.closeLoss?.margin ?? 1,
        isShown: ({ bonus }) => !!bonus,
      },
      { name: 'awards', label: t('awards'), type: 'tick', value: !!rules.awards, hint: t('awardsHint') },
      ...tieBreakFields,
    ],
    save: (values) =>
      desk.change(t('didChange', { name: t('rules') }), (now, context) =>
        changeRules(changeSettings(now, { title: values.title }, context), rulesIn(values), context),
      ),
  });
}

/** Without a card, it adds one. */
export function askOwnCard(desk: DeskContext, card?: Card): void {
  const t = messages(desk.locale);
  const preview = ({ lines }: Values): string => {
    try {
      return (
        cardWords(desk.locale, { id: '', seq: 0, name: '', lines: readLineRules(lines) }) ||
        t('cardLinesHint')
      );
    } catch (error) {
      return desk.explain(error);
    }
  };
  ask(desk, card?.name ?? t('ownCard'), {
    fields: [
      { name: 'name', label: t('name'), value: card?.name, isShown: () => !card },
      {
        name: 'lines',
        label: t('cardLines'),
        type: 'lines',
        value: card?.lines.map(describeLine).join('\n'),
        placeholder: '6 singles 501, best of 3\n2 pairs cricket, all 2, worth 1 a leg\nfours 1001, if level',
        hint: preview,
      },
      { name: 'isUsed', label: t('useCard'), type: 'tick', value: !card, isShown: () => !card },
    ],
    save: ({ name, lines, isUsed }) =>
      desk.change(t(card ? 'didChange' : 'didAdd', { name }), (now, context) => {
        const season = putCard(now, name, readLineRules(lines), context);
        return isUsed ? changeRules(season, { card: findNamed(cardsOf(season), name)!.id }, context) : season;
      }),
  });
}

export function askNextSeason(desk: DeskContext): void {
  const [t, season] = [messages(desk.locale), desk.seasons.current!];
  const { undecided } = movesOf(season);
  ask(desk, t('nextSeason'), {
    fields: [{ name: 'title', label: t('title'), hint: t('nextSeasonHint') }],
    doubts: () => (undecided.length ? [t('undecided', { names: undecided.join(', ') })] : []),
    save: ({ title }) => desk.add(nextSeason(season, title, contextNow())),
  });
}
