// The two links of a served season. The key rides in the fragment, which no server, proxy or log ever sees.
import { Refusal } from '../refusal.ts';

export const ROLES = ['score', 'watch'] as const;
export type Role = (typeof ROLES)[number];

export interface Pass {
  role: Role;
  /** Names the season among those of a server. */
  room: string;
  key: string;
}

export interface LiveLink extends Pass {
  /** The address of the server's site, ending in a slash. */
  site: string;
}

export type LinkRefusalCode = 'notALiveLink' | 'linkCutShort' | 'newerVersion';

const VERSION = 1;
const PAGES: Record<Role, string> = { score: 'darts/', watch: 'live/' };
/** 192 bits, in base 64. */
export const KEY_LENGTH = 32;

export const passText = ({ role, room, key }: Pass): string => `${role}-${VERSION}.${room}.${key}`;

export function readPass(text: string): Pass | Refusal<LinkRefusalCode> {
  const [, role, version, room, key] = /^(score|watch)-(\d+)\.?(\w*)\.?([\w-]*)$/.exec(text) ?? [];
  if (!role) return new Refusal('notALiveLink');
  if (Number(version) > VERSION) return new Refusal('newerVersion', { version });
  return key.length === KEY_LENGTH ? { role: role as Role, room, key } : new Refusal('linkCutShort');
}

export const linkText = (link: LiveLink, page = PAGES[link.role]): string =>
  `${link.site}${page}#${passText(link)}`;

export function readLink(text: string): LiveLink | Refusal<LinkRefusalCode> {
  const address = URL.canParse(text.trim()) && new URL(text.trim());
  if (!address || !/^https?:$/.test(address.protocol)) return new Refusal('notALiveLink');
  const pass = readPass(address.hash.slice(1));
  return pass instanceof Refusal ? pass : { ...pass, site: new URL('..', address).href };
}

export const SOCKET_PATH = 'socket';
/** A browser can add nothing to a socket's request but subprotocols, so the pass follows this one. */
export const SUBPROTOCOL = 'taproom';

export const socketAddress = ({ site }: LiveLink): string => site.replace(/^http/, 'ws') + SOCKET_PATH;
