// A match's summary as a picture, for the team's chat.
import { download } from '../shared/files.ts';
import { formatDate } from '../shared/translate.ts';
import type { Ending } from './summary.ts';

const [FRAME, LINE, COLUMN, LABELS, HEAD] = [24, 72, 300, 380, 400];
const [WHITE, DIM, YELLOW] = ['#f4f1e6', '#bcc7c0', '#ffe07a'];

function draw(locale: string, { headline, score, caption, names, rows }: Ending): HTMLCanvasElement {
  const width = LABELS + COLUMN * names.length + 4 * FRAME;
  const height = HEAD + LINE * (rows.length + 1.5);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d')!;
  function fill(colour: string, ...box: [number, number, number, number]): void {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  }
  function write(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    room = width - 4 * FRAME,
  ): void {
    Object.assign(pen, {
      font: `700 ${size}px system-ui, sans-serif`,
      fillStyle: colour,
      textAlign: 'center',
    });
    pen.fillText(text, x, y, room);
  }
  fill('#96693a', 0, 0, width, height);
  fill('#243a32', FRAME, FRAME, width - 2 * FRAME, height - 2 * FRAME);
  write(headline, width / 2, 120, 64, WHITE);
  write(score, width / 2, 250, 130, YELLOW);
  write(`${caption} · ${formatDate(locale, new Date())}`, width / 2, 310, 32, DIM);

  // Between two sides the labels stand in the middle.
  const before = names.length === 2 ? 1 : 0;
  const middleOf = (side: number): number => 2 * FRAME + COLUMN * (side + 0.5) + (side < before ? 0 : LABELS);
  [{ label: '', values: names }, ...rows].forEach(({ label, values }, row) => {
    const y = HEAD + LINE * row;
    write(label, 2 * FRAME + COLUMN * before + LABELS / 2, y, 32, DIM, LABELS);
    values.forEach((value, side) =>
      write(value, middleOf(side), y, 44, row ? WHITE : YELLOW, COLUMN - FRAME),
    );
    fill('#fff3', 2 * FRAME, y + 22, width - 4 * FRAME, 2);
  });
  return canvas;
}

/** Through the device's share sheet, or else as a download. */
export function sharePicture(locale: string, ending: Ending): void {
  draw(locale, ending).toBlob((picture) => {
    const file = new File([picture!], 'darts.png', { type: 'image/png' });
    const save = (): void => download(file.name, file, file.type);
    if (!navigator.canShare?.({ files: [file] })) save();
    else navigator.share({ files: [file] }).catch(({ name }: Error) => name === 'AbortError' || save());
  });
}
