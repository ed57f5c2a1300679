// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  sendResult: 'Envoyer le résultat',
  share: 'Partager le lien',
  copy: 'Copier le lien',
  copied: '✓ Copié. Collez-le dans un message.',
  copyByHand: 'Sélectionnez ce lien et copiez-le',
  qrCode: 'Code QR du lien',
  forSecretary: 'Pour le secrétaire, qui voit la feuille avant de l’enregistrer.',
  cardOnly: 'Le code contient la feuille et ses exploits. Le lien contient aussi chaque volée.',
  severalLinks: 'La soirée compte trop de fléchettes pour un seul lien : envoyez les {count}.',
  unconfirmed: 'La feuille n’est pas encore confirmée.',
  resultLink: 'Ce lien est un résultat. Le secrétaire le colle dans le bureau de la ligue.',
  linkCutShort: 'Le lien est tronqué : entier, il finit par « .end ». Copiez-le en entier ou redemandez-le.',
  linkAltered: 'Le lien a été modifié depuis sa création. Redemandez-le.',
  linkTooLarge: 'Décompressé, le lien dépasse 1 Mo, plus que toute soirée de fléchettes. Redemandez-le.',
  linkNewer: 'Le lien vient d’un Taproom plus récent. Fermez cette page et rouvrez le lien en ligne.',
  linkOtherSeason:
    'Le lien vient d’une autre saison, « {title} », absente de ce navigateur. Ouvrez ici son fichier, ou collez le lien là où la ligue est tenue.',
  linkNoFixture:
    'Le lien concerne {home} – {away}, qui n’est pas au calendrier. Ajoutez cette rencontre et rouvrez le lien.',
} satisfies Messages<typeof en>;
