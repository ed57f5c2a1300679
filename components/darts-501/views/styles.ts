import { boardStyles } from './board.styles.ts';
import { chalkStyles } from './chalk.styles.ts';
import { cricketStyles } from './cricket.styles.ts';
import { heatMapStyles } from './heat-map.styles.ts';
import { lobbyStyles } from './lobby.styles.ts';
import { padStyles } from './pad.styles.ts';
import { questionStyles } from './question.styles.ts';
import { scoresStyles } from './scores.styles.ts';
import { slateStyles } from './slate.styles.ts';
import { summaryStyles } from './summary.styles.ts';

export const viewStyles = [
  heatMapStyles,
  boardStyles,
  slateStyles,
  scoresStyles,
  chalkStyles,
  padStyles,
  cricketStyles,
  summaryStyles,
  questionStyles,
  lobbyStyles,
];
