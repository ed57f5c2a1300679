// Who is who. The file keeps every player record that any device made; people are derived from them.
import type { Person, Player, Season, Side } from './types.ts';

/** A name as it is stored: on one line, with nothing that could drive a terminal or turn text around. */
export const cleanName = (name: string): string =>
  name
    .replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()
    .normalize();

/** Equal for two spellings of one name. Going through capitals makes σ and ς, or ß and ss, alike. */
export const nameKey = (name: string): string =>
  cleanName(name).normalize('NFKC').toLowerCase().toUpperCase().normalize();

export const isSameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** Records of one name go together unless a link says that they differ; then links join the rest. */
function groupRecords({ players, links }: Season): Player[][] {
  const facts = links.filter((link) => !link.removed);
  const differ = (a: Player, b: Player): boolean =>
    facts.some((link) => !link.same && link.players.includes(a.id) && link.players.includes(b.id));
  const namesakes = new Map<string, Player[][]>();
  const groupOf = new Map<string, Player[]>();
  for (const player of players) {
    const key = nameKey(player.name);
    const groups = namesakes.get(key) ?? [];
    const group = groups.find((records) => !records.some((other) => differ(player, other))) ?? [];
    if (group.push(player) === 1) namesakes.set(key, [...groups, group]);
    groupOf.set(player.id, group);
  }
  for (const link of facts) {
    const [kept, joined] = link.players.map((id) => groupOf.get(id)!);
    if (link.same && kept !== joined)
      for (const player of joined) {
        kept.push(player);
        groupOf.set(player.id, kept);
      }
  }
  return [...new Set(groupOf.values())];
}

interface Register {
  people: Person[];
  byRecordId: Map<string, Person>;
  byName: Map<string, Person>;
}

const registers = new WeakMap<Season, Register>();

/** The name of each stored team's division, by the key of the team's name. */
function divisionsOfTeams({ teams = [], divisions = [] }: Season): Map<string, string | undefined> {
  const names = new Map(divisions.map(({ id, name }) => [id, name]));
  return new Map(
    teams
      .filter((team) => !team.removed)
      .map(({ name, division = '' }) => [nameKey(name), names.get(division)]),
  );
}

function buildRegister(season: Season): Register {
  const divisions = divisionsOfTeams(season);
  const byRecordId = new Map<string, Person>();
  const byName = new Map<string, Person>();
  const people = groupRecords(season).map((records) => {
    const [leader] = records;
    let name = leader.name;
    for (let number = 2; byName.has(nameKey(name)); number++) name = `${leader.name} (${number})`;
    const team = records.find((record) => record.team)?.team;
    const person = {
      id: leader.id,
      name,
      team,
      division: records.find((record) => record.division)?.division ?? (team && divisions.get(nameKey(team))),
      labels: [...new Set(records.flatMap((record) => record.labels ?? []))],
      nobody: records.some((record) => record.nobody),
      removed: records.every((record) => record.removed),
      records,
    };
    byName.set(nameKey(name), person);
    for (const record of records) byRecordId.set(record.id, person);
    return person;
  });
  for (const { id, name } of season.players)
    if (!byName.has(nameKey(name))) byName.set(nameKey(name), byRecordId.get(id)!);
  return { people, byRecordId, byName };
}

const registerOf = (season: Season): Register =>
  registers.get(season) ?? registers.set(season, buildRegister(season)).get(season)!;

/** Everyone in order of entry, removed or not. Two who share a name but differ are told apart: `Ann (2)`. */
export const peopleOf = (season: Season): Person[] => registerOf(season).people;

export const activePeople = (season: Season): Person[] =>
  peopleOf(season).filter((person) => !person.removed);

export const personById = (season: Season, recordId: string): Person | undefined =>
  registerOf(season).byRecordId.get(recordId);

/** Finds someone by their name, or by one that was joined to theirs. */
export const findPerson = (season: Season, name: string): Person | undefined =>
  registerOf(season).byName.get(nameKey(name));

/** `Ann`, or `Ann & Bob`; empty for the computer. */
export const sideName = (season: Season, side: Pick<Side, 'players'>): string =>
  side.players.map((id) => personById(season, id)?.name).join(' & ');
