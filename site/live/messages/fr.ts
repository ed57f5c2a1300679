// Model-written translation.
import type { Messages } from '../../../components/shared/translate.ts';
import type en from './en.ts';

export default {
  connecting: 'Connexion…',
  stored: 'Tout est enregistré sur le serveur',
  sending: 'Envoi au serveur…',
  offline: 'Pas de connexion. Continuez : tout est conservé ici.',
  offlineUnsent:
    'Pas de connexion. {count} {count|enregistrement n’existe|enregistrements n’existent} qu’ici.',
  notTaken: 'Le serveur ne peut rien enregistrer pour l’instant. Tout est conservé ici.',
  wrongKey: 'Ce lien ne fonctionne plus. Scannez le nouveau : rien n’est perdu.',
  badLink: 'Ce lien est abîmé ou tronqué. Scannez-le de nouveau.',
  otherSeason: 'Une autre saison est ouverte ; elle n’est pas envoyée.',
  openSeason: 'Ouvrir {title}',
  board: 'Cible {number}',
  boardNumber: 'Numéro de la cible',
  desk: 'Secrétariat',
  call: 'Jouer {a} contre {b}',
  options: 'Direct',
  plainHttp:
    'Sur ce réseau, l’écran ne peut pas être maintenu allumé : désactivez son verrouillage dans les réglages. Tant que le serveur est injoignable, continuez sans recharger la page.',
  plainHttpAtDesk:
    'Sur ce réseau, ne rechargez pas la page tant que le serveur est injoignable. Vos saisies sont conservées ici.',
  done: 'Terminé',
  leave: 'Ne plus rien envoyer de cet appareil',
} satisfies Messages<typeof en>;
