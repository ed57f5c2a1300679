import { encode } from 'uqr';

/** The characters of version 27, whose 125 modules are each half a millimetre across a phone's screen. */
const MOST_IN_QR_CODE = 1465;

/** The link's modules, row by row, with no quiet zone; or `undefined` if they would be too fine to scan. */
export const qrCodeOf = (link: string): boolean[][] | undefined =>
  link.length > MOST_IN_QR_CODE ? undefined : encode(link, { border: 0, boostEcc: true }).data;
