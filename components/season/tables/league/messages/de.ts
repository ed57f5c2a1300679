// Model-written translation.
import type { Messages } from '../../../../shared/translate.ts';
import type en from './en.ts';

export default {
  team: 'Team',
  name: 'Name',
  played: 'Sp',
  won: 'S',
  drawn: 'U',
  lost: 'N',
  for: 'Für',
  against: 'Gegen',
  points: 'Pkt',
  form: 'Form',
  up: 'Aufstieg',
  down: 'Abstieg',
  versus: '–',
  noDate: 'Noch ohne Termin',
  postponed: 'verlegt',
  walkover: 'kampflos',
  forfeit: 'ein Spiel kampflos verloren',
  void: 'annulliert',
  bye: 'Freilos',
  group: 'Gruppe {letter}',
  round: 'Letzte {count}',
  quarterFinals: 'Viertelfinale',
  semiFinals: 'Halbfinale',
  final: 'Finale',
  wonBy: 'Sieger: {name}',
} satisfies Messages<typeof en>;
