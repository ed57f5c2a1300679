/** Windows-1252 differs from Latin-1 at 0x80 to 0x9f, and some Node releases decode it as Latin-1. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const NEWLINE = 0x0a;

const utf8 = new TextDecoder('utf-8', { fatal: true });

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

const asWindows1252 = (bytes: Uint8Array): string =>
  new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_EXTRAS[character.charCodeAt(0) - 0x80]);

function utf16Order([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
}

/** Line by line, since a file that two programs have added to can be part UTF-8 and part not. */
function asMixed(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    text += asUtf8(line) ?? asWindows1252(line);
  }
  return text;
}

/** Text as Windows, Macs and spreadsheets save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  return utf16 ? new TextDecoder(utf16).decode(bytes) : (asUtf8(bytes) ?? asMixed(bytes));
}
