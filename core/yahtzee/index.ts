export { scoreRoll, solve } from './api.ts';
export type { Row, RuleSet } from './rules.ts';
export type { Advice, Position } from './solver/strategy.ts';
export type { Contest, Strategy, WinAdvice } from './winning/strategy.ts';
