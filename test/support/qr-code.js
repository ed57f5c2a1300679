// Reads a QR code from its picture, as a phone would. jsQR has a wrong alignment pattern for version 23, and so
// fails on some links of 1,004 to 1,091 characters.
import { execFileSync, spawnSync } from 'node:child_process';
import jsQR from 'jsqr';

function scan(width, height, greyAt) {
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < width * height; at++)
    pixels.fill(greyAt(at % width, Math.floor(at / width)), at * 4, at * 4 + 4);
  return jsQR(pixels, width, height)?.data;
}

/** At three pixels a module, which is what the narrowest phone has. */
export function scanModules(code) {
  const side = 3 * (code.length + 8);
  return scan(side, side, (x, y) => (code[Math.floor(y / 3) - 4]?.[Math.floor(x / 3) - 4] ? 0 : 255));
}

export const withPoppler = {
  skip: !process.env.CI && !!spawnSync('pdftoppm', ['-v']).error && 'pdftoppm is not installed',
};

/** The top of a PDF's first page, rendered at 300 dots an inch. */
export function scanPdf(path) {
  const picture = execFileSync('pdftoppm', ['-gray', '-r', '300', '-l', '1', '-H', '1000', path], {
    maxBuffer: 1e7,
  });
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(picture.toString('latin1', 0, 30));
  return scan(+width, +height, (x, y) => picture[header.length + y * width + x]);
}
