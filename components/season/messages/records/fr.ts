// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  garbled:
    '« {name} » est illisible, car ce fichier n’est pas en UTF-8. Enregistrez-le en UTF-8, ou prenez la copie exportée.',
  tooLong: 'Cela fait {length} caractères. Au plus {most}.',
  removed: 'supprimé',
  beat: '{winner} bat {loser}',
  computer: 'Ordinateur',
  darts: 'Fléchettes',
  checkout: 'Sortie',
  dud: 'Limite atteinte',
  double: 'Double',
  cricket: 'Cricket',
  cutThroat: 'Cut-throat',
  noScore: 'Sans points',
  clock: 'Tour du cadran',
  clockDoubles: 'Horloge en doubles',
  bestVisit: 'Meilleure volée',
  otherOrigin: '« {title} » est une autre saison. La fusionner avec celle-ci ?',
  notFound: 'Cela n’existe plus. Un autre onglet l’a peut-être supprimé.',
  changedSince: 'Cela a de nouveau été modifié depuis.',
  emptyName: 'Saisissez un nom.',
  nameTaken: 'Un joueur s’appelle déjà {name}.',
  playedEachOther: '{name} et {other} se sont affrontés.',
  badLimit: 'Utilisez un multiple de 3, comme {lower} ou {higher}.',
  badSides: 'Choisissez un gagnant et un autre perdant.',
  impossible: '{label} : {value} est impossible.',
  impossibleFinish: 'Impossible de sortir {checkout} à la fléchette {value}.',
  mismatch: '{label} : les volées donnent {expected}, pas {value}.',
  unfinished: 'Les volées du gagnant laissent {value}.',
} satisfies Messages<typeof en>;
