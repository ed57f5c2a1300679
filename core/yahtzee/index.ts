export { scoreRoll, solve } from './api.ts';
export type { Row, RuleSet } from './rules.ts';
export type { Advice, Position, Strategy } from './solver/strategy.ts';
