import { dialogStyles } from './dialogs/dialogs.styles.ts';
import { editorStyles } from './dialogs/editor.styles.ts';
import { boardStyles } from './views/board.styles.ts';
import { endingStyles } from './views/ending.styles.ts';
import { paletteStyles } from './views/palette.styles.ts';
import { sizeStyles } from './views/sizes.styles.ts';
import { tableStyles } from './views/table.styles.ts';

/** The later ones override the earlier. */
export const styles = [
  paletteStyles,
  tableStyles,
  sizeStyles,
  boardStyles,
  endingStyles,
  dialogStyles,
  editorStyles,
];
