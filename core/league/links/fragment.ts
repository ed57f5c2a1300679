// JSON in the fragment of an address, which no host sees: `#result=1.<zlib, in base64url>.end`. The ending shows
// that nothing was cut off, and keeps a chat from dropping a last `-` or `_`. zlib's checksum shows any other change.
import { Refusal } from '../../refusal.ts';
import { refuseIfTooDeep } from '../../season/file/json.ts';
import { linkRefusal } from './refusal.ts';

export type LinkKind = 'fixture' | 'result';

const VERSION = 1;
const MOST_BYTES = 1_000_000;

/**
 * A link is too short for zlib to learn its common phrases, so each stands as one control character, which JSON
 * never holds. The list is part of version 1.
 */
const PHRASES = [
  '{"type":"taproom-season","version":"1.1","origins":["',
  '"],"settings":{"title":"',
  '","dartLimit":',
  '{"start":501,"in":"straight","out":"double"}',
  '{"game":"cricket","scoring":"standard"}',
  ',"format":',
  ',"history":["20',
  '"players":',
  '}],"links":[],"games":[],"',
  '"},{"id":"',
  '":[{"id":"',
  '","seq":',
  ',"name":"',
  '","team":"',
  '","division":"',
  '","venue":"',
  'leagueRules',
  ',"win":',
  ',"draw":1,"loss":0,"each":0',
  ',"tieBreaks":["difference","scored","headToHead"]',
  ',"card":"',
  'divisions',
  'fixtures',
  ',"date":"20',
  '","home":"',
  '","away":"',
  ',"worth":',
  ',"per":"match"',
  ',"legs":{"bestOf":',
  '"maximum",180,',
  '"checkout",',
  '"shortLeg",',
];

const shorten = (json: string): string =>
  PHRASES.reduce((text, phrase, code) => text.replaceAll(phrase, String.fromCharCode(code)), json);

const lengthen = (text: string): string =>
  text.replace(/[^ -\uffff]/g, (code) => PHRASES[code.charCodeAt(0)]);

/** `address` is that of the page that opens the link. */
export async function writeLink(address: string, kind: LinkKind, data: object): Promise<string> {
  const packed = new Blob([shorten(JSON.stringify(data))])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${address.split('#')[0]}#${kind}=${VERSION}.${text}.end`;
}

/** Of the link in a text, such as a fragment or a whole message. */
export const kindOfLink = (text: string): LinkKind | undefined =>
  /#(fixture|result)=\d+\./.exec(text)?.[1] as LinkKind | undefined;

async function unpack(base64url: string): Promise<object> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      if ((size += chunk.length) > MOST_BYTES) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const unpacked = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(limit);
  const text = await new Response(unpacked).text();
  if (size > MOST_BYTES) throw linkRefusal('linkTooLarge');
  return JSON.parse(lengthen(text));
}

/** Rejects with a `Refusal`. `read` checks the data, and throws if it is not what such a link holds. */
export async function readLink<Data>(text: string, read: (data: unknown) => Data): Promise<Data> {
  // Mail breaks a long link into lines.
  const [, version, body] = /#(?:fixture|result)=(\d+)\.(.*)/.exec(text.replace(/\s/g, '')) ?? [];
  if (Number(version) > VERSION) throw linkRefusal('linkNewer');
  if (!body?.includes('.end')) throw linkRefusal('linkCutShort');
  try {
    const data = await unpack(body.split('.end')[0]);
    refuseIfTooDeep(data);
    return read(data);
  } catch (error) {
    const code = error instanceof Refusal && error.code;
    throw linkRefusal(code === 'linkTooLarge' ? code : code === 'newerVersion' ? 'linkNewer' : 'linkAltered');
  }
}
