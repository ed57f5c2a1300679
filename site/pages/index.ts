import { GAMES } from '../games.ts';
import { embedPage } from './embed.ts';
import { frontPage } from './front.ts';
import { gamePage } from './game.ts';
import { languageFolder, LANGUAGES, placeOf, type Place } from './layout.ts';
import { leaguePage } from './league.ts';
import { livePage } from './live.ts';

const PAGES: [folder: string, render: (place: Place) => string][] = [
  ['', frontPage],
  ['embed/', embedPage],
  ['league/', leaguePage],
  ['live/', livePage],
  ...GAMES.map((game): (typeof PAGES)[number] => [`${game.name}/`, (place) => gamePage(place, game)]),
];

/** Every page in every language, by its file's path in the site. */
export const renderPages = (): [path: string, html: string][] =>
  LANGUAGES.flatMap((language) =>
    PAGES.map(([folder, render]): [string, string] => [
      `${languageFolder(language)}${folder}index.html`,
      render(placeOf(language, folder)),
    ]),
  );
