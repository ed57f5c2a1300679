// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  print: 'À imprimer',
  publish: 'À publier',
  exports: 'Pour un tableur',
  imports: 'À importer',
  week: 'Feuille de la semaine',
  newsletter: 'Bulletin',
  editorial: 'Votre mot, pour la feuille de la semaine ou le bulletin',
  report: 'Rapport de la saison',
  cards: 'Feuilles vierges de la semaine',
  allCards: 'Toutes les feuilles vierges à venir',
  card: 'Feuille vierge',
  fixtures: 'Calendrier',
  teamFixtures: 'Calendrier de l’équipe',
  team: 'Page de l’équipe',
  player: 'Page du joueur',
  cup: 'Tableau de la coupe',
  sheet: 'Feuille de marque',
  site: 'Le site du club',
  siteHelp:
    'Décompressez le site dans un dossier de n’importe quel hébergeur. Il contient les classements, chaque feuille et l’agenda de chaque équipe.',
  calendars: 'L’agenda de chaque équipe',
  calendar: 'Agenda',
  legsTable: 'Manches',
  rosterTable: 'Équipes et joueurs',
  fixturesTable: 'Rencontres et scores',
  cardsTable: 'Feuilles, ligne par ligne',
  exportHelp:
    'Chacun est une partie de la ligue et peut être réimporté. Les manches sont celles de x01, en simple ou en double. Seul le fichier de la saison contient tout.',
  importFile: 'Importer un fichier',
  pasteRows: 'Coller depuis un tableur',
  importHelp:
    'Résultats, rencontres ou effectifs : CSV, xlsx ou l’export « By Leg » de DartConnect. Vous voyez d’abord ce qui sera fait.',
  rows: 'Lignes, avec leurs en-têtes',
  next: 'Suivant',
  saved: 'Enregistré sous {name}',
  missing: 'Ces lettres manquent aux polices et ne sont pas imprimées : {letters}',
  noCode: 'Une feuille a trop de joueurs pour un code QR. Envoyez plutôt son lien.',
  notLoaded:
    'Cette partie n’a pas pu être chargée. Connectez-vous et rechargez. Sur votre propre site, le dossier darts-league doit être à côté de darts-league.js.',
} satisfies Messages<typeof en>;
