import type { Season } from '../../season/types.ts';
import type { Fixture } from '../types.ts';
import { fixtureLink } from './fixture-link.ts';
import { qrCodeOf } from './qr-code.ts';

/** The QR code for each fixture's blank card, where its link fits one. */
export async function cardCodes(
  scorer: string,
  season: Season,
  fixtures: readonly Fixture[],
): Promise<Map<Fixture, boolean[][] | undefined>> {
  const links = await Promise.all(fixtures.map((fixture) => fixtureLink(scorer, season, fixture)));
  return new Map(fixtures.map((fixture, index) => [fixture, qrCodeOf(links[index])]));
}
