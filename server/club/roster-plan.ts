import type { RosterEntry, RosterRow, RowProblem } from '../../shared/protocol/roster.js';
import { isolated, nameKey } from '../../shared/text/names.js';
import { takeTurn } from '../base/take-turn.js';
import type { ListedUser } from '../store/user-store.js';
import { mapInTurns } from './map-in-turns.js';
import { checkRow, clashesAmong, groupedBy, placeKey, type CheckedRow } from './roster-rows.js';
import { usernameMaker } from './usernames.js';

/** `userId` is the account that a row is about, and `password` the one that the file gives to a new one. */
export type PlannedEntry = RosterEntry & { userId?: string; password?: string };

export interface RosterPlan {
  people: PlannedEntry[];
  problems: RowProblem[];
}

type Known = ListedUser & Pick<CheckedRow, 'nameKey' | 'placeKey'>;

const withKeys = (user: ListedUser): Known =>
  Object.assign({ nameKey: nameKey(user.displayName), placeKey: placeKey(user.displayName, user.group) }, user);

/** What importing these rows would do. It changes nothing. */
export async function planRoster(given: RosterRow[], everyone: AsyncIterable<ListedUser>): Promise<RosterPlan> {
  const checked = await mapInTurns(given, checkRow);
  const listed: ListedUser[] = [];
  for await (const user of everyone) listed.push(user);
  const known = await mapInTurns(listed, withKeys);
  const byUsername = new Map(known.map((user) => [user.username.toLowerCase(), user]));
  const rows = checked.filter((row) => 'name' in row);
  const reserved = rows.flatMap(({ row, usernameKey = '' }) => {
    const { deleted, guest, bot } = byUsername.get(usernameKey) ?? {};
    const holder = deleted ? 'a deleted account' : guest ? 'a guest' : bot ? 'a bot' : null;
    return holder ? [{ row, message: `That username belongs to ${holder}. Choose another.` }] : [];
  });
  const problems = [...checked.filter((row) => 'message' in row), ...clashesAmong(rows), ...reserved];
  await takeTurn();

  const members = known.filter(({ deleted, guest, bot }) => !deleted && !guest && !bot);
  const accounts = accountsOf(rows, members, byUsername);
  await takeTurn();
  const claimed = new Set(accounts.values());
  const leftOver = groupedBy(members, (user) => (user.managed && !claimed.has(user) ? user.nameKey : undefined));
  const derive = usernameMaker([...byUsername.keys(), ...rows.flatMap(({ usernameKey }) => usernameKey ?? [])]);
  const spelled = groupSpellings(members);
  const wrong = new Set(problems.map(({ row }) => row));
  const people = await mapInTurns(
    rows.filter(({ row }) => !wrong.has(row)),
    (row): PlannedEntry => {
      const [account, group] = [accounts.get(row), row.group ? spelled(row.group) : null];
      if (account) return entryFor(row, account, group);
      const namesake = row.username ? undefined : leftOver.get(row.nameKey)?.[0];
      const note = namesake && `@${namesake.username} has this name too. If they are one person, give that username.`;
      const username = row.username ?? derive(row.name);
      return { row: row.row, username, displayName: row.name, group, status: 'created', password: row.password, note };
    },
  );
  return { people, problems: problems.sort((a, b) => a.row - b.row) };
}

/** The account that each row is about: by username, then by name and group, then by a name that leaves no doubt. */
function accountsOf(rows: CheckedRow[], members: Known[], byUsername: Map<string, Known>): Map<CheckedRow, Known> {
  const accounts = new Map<CheckedRow, Known>();
  const unclaimed = new Set(members);
  const claim = (find: (row: CheckedRow) => Known | undefined): void => {
    for (const row of rows) {
      const account = accounts.has(row) ? undefined : find(row);
      if (account && unclaimed.delete(account)) accounts.set(row, account);
    }
  };
  claim(({ usernameKey = '' }) => byUsername.get(usernameKey));
  const byPlace = groupedBy([...unclaimed], (user) => user.placeKey);
  claim((row) => byPlace.get(row.placeKey)?.shift());
  const rowsByName = groupedBy(rows, (row) => row.nameKey);
  const managedByName = groupedBy([...unclaimed], (user) => (user.managed ? user.nameKey : undefined));
  claim((row) => {
    const fitting = managedByName.get(row.nameKey) ?? [];
    // A username that nobody has is how a file says that this is somebody else.
    return !row.username && fitting.length === 1 && rowsByName.get(row.nameKey)?.length === 1 ? fitting[0] : undefined;
  });
  return accounts;
}

/** A row with no group leaves its account where it is. */
function entryFor({ row, nameKey: key }: CheckedRow, account: Known, group: string | null): PlannedEntry {
  const { id: userId, username, displayName } = account;
  const entry = { row, userId, username, displayName };
  if (account.managed && group !== null && nameKey(group) !== nameKey(account.group ?? ''))
    return { ...entry, group, status: 'moved', note: `From ${account.group ? isolated(account.group) : 'no group'}.` };
  const note = key === account.nameKey ? undefined : 'The file gives this username another name.';
  return { ...entry, group: account.group, status: 'exists', note };
}

/** "7b" joins the group "7B": the first spelling met stands for all. */
function groupSpellings(members: Known[]): (group: string) => string {
  const groups = new Set(members.flatMap(({ group }) => group ?? []));
  const spellings = new Map([...groups].map((group) => [nameKey(group), group]));
  return (group) => {
    if (!spellings.has(nameKey(group))) spellings.set(nameKey(group), group);
    return spellings.get(nameKey(group)) ?? group;
  };
}
