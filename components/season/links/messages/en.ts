export default {
  sendResult: 'Send the result',
  share: 'Share the link',
  copy: 'Copy the link',
  copied: '✓ Copied. Paste it into a message.',
  copyByHand: 'Select this link, and copy it',
  qrCode: 'QR code of the link',
  forSecretary: 'For the secretary, who sees the card before it is entered.',
  cardOnly: 'The code has the card and its feats. The link also has every visit.',
  severalLinks: 'The night has too many darts for one link, so there are {count}. Send each.',
  unconfirmed: 'The card is not confirmed yet.',
  resultLink: 'This link is a result. The secretary pastes it into the league’s desk.',
  linkCutShort:
    'The link is cut short: a whole one finishes with “.end”. Copy all of it, or ask for it again.',
  linkAltered: 'The link has been altered since it was made. Ask for it again.',
  linkTooLarge: 'The link unpacks to more than 1 MB, which no night of darts does. Ask for it again.',
  linkNewer: 'The link was made by a newer Taproom. Close this page, and open the link again while online.',
  linkOtherSeason:
    'The link is from another season, “{title}”, which is not in this browser. Open that season’s file here, or paste the link where the league is kept.',
  linkNoFixture:
    'The link is for {home} v {away}, which is not among the fixtures. Add that fixture, and open the link again.',
};
