// The links that `serve` shows, and what the secretary should know about them.
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { linkText, type Role } from '../../core/live/link.ts';
import { print, safe, tell } from '../terminal.ts';
import type { Keys } from './keys.ts';

export const THIS_COMPUTER = '127.0.0.1';
export const EVERY_ADDRESS = '0.0.0.0';

export type Links = Record<Role, string>;

const isLoopback = (host: string): boolean => /^(127\.|localhost$|::1$)/.test(host);

/** This computer's addresses on its networks, those of a home or pub router first. */
function networkAddresses(): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return addresses.sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')));
}

export function siteAddress(host: string, port: number): string {
  const name = [EVERY_ADDRESS, '::'].includes(host) ? (networkAddresses()[0] ?? THIS_COMPUTER) : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
}

export const linksOf = (site: string, { room, score, watch }: Keys): Links => ({
  score: linkText({ site, room, role: 'score', key: score }),
  watch: linkText({ site, room, role: 'watch', key: watch }),
});

const HEADINGS: Links = {
  score: 'To score. Whoever has this link can add and correct results:',
  watch: 'To watch, on a television or a phone:',
};

export function showLinks(title: string, site: string, keys: Keys, { withCodes = true } = {}): void {
  const links = linksOf(site, keys);
  print(safe(title), 'bold');
  for (const role of ['score', 'watch'] as const) {
    print(`\n${HEADINGS[role]}\n${links[role]}`);
    if (withCodes) print(renderUnicodeCompact(links[role], { border: 2 }));
  }
  const desk = linkText({ site, room: keys.room, role: 'score', key: keys.score }, 'league/');
  print(`\nThe secretary's desk, with the same key as the link to score:\n${desk}\n`);
}

export function advise(host: string, site: string): void {
  if (site.startsWith('https:')) return;
  if (isLoopback(host))
    return tell(
      'Only this computer can connect. To let in the tablets and phones on its network, add --room.',
    );
  const others = networkAddresses().filter((address) => !site.includes(`//${address}:`));
  if (host === EVERY_ADDRESS && others.length)
    tell(`If a link does not open, this computer is also at ${others.join(', ')}: name one with --host.`);
  tell(
    'This is plain HTTP. Tablets will not keep their screens on by themselves, nor reload the page while this ' +
      'computer is out of reach, and others on the network could read the links. Scoring itself never waits.',
  );
}
