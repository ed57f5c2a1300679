// Model-written translation.
import type { Messages } from '../../../shared/translate.ts';
import type en from './en.ts';

export default {
  sendResult: 'Ergebnis senden',
  share: 'Link teilen',
  copy: 'Link kopieren',
  copied: '✓ Kopiert. In eine Nachricht einfügen.',
  copyByHand: 'Diesen Link markieren und kopieren',
  qrCode: 'QR-Code des Links',
  forSecretary: 'Für die Ligaleitung, die den Spielbericht vor dem Eintragen sieht.',
  cardOnly: 'Der Code enthält Spielbericht und Bestleistungen, der Link auch jede Aufnahme.',
  severalLinks: 'Der Abend hat zu viele Darts für einen Link, daher sind es {count}. Bitte jeden senden.',
  unconfirmed: 'Der Spielbericht ist noch nicht bestätigt.',
  resultLink: 'Dieser Link ist ein Ergebnis. Die Ligaleitung fügt ihn im Ligabüro ein.',
  linkCutShort: 'Der Link ist abgeschnitten: Ein ganzer endet auf „.end“. Ganz kopieren oder neu anfordern.',
  linkAltered: 'Der Link wurde nachträglich verändert. Bitte neu anfordern.',
  linkTooLarge: 'Entpackt hat der Link über 1 MB, mehr als jeder Dartabend. Bitte neu anfordern.',
  linkNewer: 'Der Link stammt von einem neueren Taproom. Seite schließen und den Link online neu öffnen.',
  linkOtherSeason:
    'Der Link gehört zu einer anderen Saison, „{title}“, die dieser Browser nicht hat. Deren Datei hier öffnen oder den Link dort einfügen, wo die Liga geführt wird.',
  linkNoFixture:
    'Der Link gilt für {home} – {away}, was nicht im Spielplan steht. Begegnung anlegen und den Link neu öffnen.',
} satisfies Messages<typeof en>;
