// Model-written translation.
export const shared = {
  yes: 'Ja',
  no: 'Nee',
  close: 'Sluiten',
  download: 'Downloaden',
  notSaved: 'Er wordt niets bewaard: de opslag van deze browser is geblokkeerd of vol.',
  unreadable: 'Sommige bewaarde gegevens zijn onleesbaar. Ze zijn niet gewist.',
  newer:
    'Sommige bewaarde gegevens komen uit een nieuwere versie van dit spel. Ze blijven zoals ze zijn, en wijzigingen erin worden niet bewaard.',
  displaced:
    'Hier is ook een ander spel gespeeld, in een tweede tabblad of toen er niets bewaard kon worden.',
  switchGame: 'Ga naar dat spel',
  badAttribute: '{name}="{value}" is ongeldig. Gebruik: {allowed}.',
};
