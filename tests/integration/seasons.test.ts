import Papa from 'papaparse';
import { expect, it, vi } from 'vitest';
import { newAdmin } from '../support/club.js';
import { freshName, signUp } from '../support/players.js';
import { useServer } from '../support/server.js';

const site = useServer();

const createSeason = async (api, firstDay, lastDay, timeZone = 'UTC') =>
  (await api.call('POST /api/admin/seasons', { body: { name: 'Term', firstDay, lastDay, timeZone } })).season;
const tableOf = (api, { id }, query = {}) => api.call('GET /api/seasons/{id}', { path: { id }, query });
const linesOf = ({ rows }) => rows.map(({ rank, name, points }) => `${rank} ${name} ${points}`);

/** A round-robin on real boards in which everyone beats all who entered after them. The last `missing` never come. */
async function hold(api, entries, { game = 'chess', missing = 0 } = {}) {
  const asked = { name: freshName(), format: 'round-robin', setup: { game }, inPerson: true, seeding: 'entry' };
  const { id } = (await api.tournaments.create(asked)).tournament;
  const order = [];
  for (const entry of entries)
    order.push((await api.tournaments.enter(id, typeof entry === 'string' ? { name: entry } : entry)).entrant.id);
  while ((await api.tournaments.get(id)).tournament.status !== 'finished')
    for (const pairing of (await api.tournaments.pair(id)).round.pairings) {
      const [first, second] = pairing.entrants.map((entrant) => order.indexOf(entrant));
      const forfeit = Math.max(first, second) >= order.length - missing;
      await api.tournaments.setResult(id, pairing.id, { points: first < second ? [1, 0] : [0, 1], forfeit });
    }
  return (await api.tournaments.get(id)).tournament;
}

/** The server runs in this process, so it reads the same calendar. */
async function holdAt(time, api, entries) {
  vi.setSystemTime(time);
  await hold(api, entries).finally(() => vi.useRealTimers());
}

it('adds up places across games, gives nothing for not playing, and follows a correction', async () => {
  const { api } = await newAdmin(site);
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const season = await createSeason(api, yesterday, '2999-12-31');
  expect(season.status).toBe('current');
  await hold(api, [...'ABCDEFGHIJ'], { missing: 1 });
  const second = await hold(api, ['b', 'I'], { game: 'connect-four' });
  const middle = ['C 6', 'D 5', 'E 4', 'F 3', 'G 2', 'H 1'].map((line, index) => `${index + 4} ${line}`);
  expect(linesOf(await tableOf(api, season))).toEqual(['1 b 18', '2 A 10', '3 I 9', ...middle]);

  const [pairing] = second.rounds[0].pairings;
  await api.tournaments.setResult(second.id, pairing.id, { points: pairing.points.toReversed() });
  expect(linesOf(await tableOf(api, season))).toEqual(['1 b 16', '2 I 11', '3 A 10', ...middle]);
});

it("counts a tournament by the day on which it finished in the season's own zone", async () => {
  const { api } = await newAdmin(site);
  // Auckland's clocks go back on 6 April, so the season begins at UTC+13 and ends at UTC+12.
  const ends = ['03-31T10:59:59', '03-31T11:00:00', '04-30T11:59:59', '04-30T12:00:00'];
  for (const end of ends) await holdAt(`2025-${end}Z`, api, [end, 'Other']);
  const season = await createSeason(api, '2025-04-01', '2025-04-30', 'Pacific/Auckland');
  const table = await tableOf(api, season);
  expect(linesOf(table)).toEqual(['1 Other 16', `2 ${ends[1]} 10`, `2 ${ends[2]} 10`]);
  expect(table.tournaments.map(({ day }) => day)).toEqual(['2025-04-01', '2025-04-30']);
  expect((await api.call('GET /api/seasons')).seasons).toContainEqual({ ...season, status: 'past' });
});

it("filters by that season's groups, and downloads names as text", async () => {
  const { api } = await newAdmin(site);
  const { user } = await signUp(site.url, freshName(), 'Zoë, "the Rook"');
  const regroup = (group) =>
    api.call('PATCH /api/admin/people', { body: { usernames: [user.username], edit: { group } } });
  await regroup('7A');
  const entries = [{ name: 'Sam', group: '7B' }, { username: user.username }, { name: '=1+1', group: '7A' }];
  await holdAt('2024-05-05T12:00:00Z', api, [...entries, { name: 'Sam', group: '7A' }]);
  await regroup('8A');
  const season = await createSeason(api, '2024-01-01', '2024-12-31');

  const table = await tableOf(api, season, { group: '7A' });
  expect([linesOf(table), table.groups]).toEqual([
    ['1 Zoë, "the Rook" 8', '2 =1+1 6', '3 Sam 5'],
    ['7A', '7B'],
  ]);
  const response = await fetch(`${site.url}/api/seasons/${season.id}/table.csv?group=7A`);
  expect(Papa.parse(await response.text(), { skipEmptyLines: true }).data).toEqual([
    ['Rank', 'Name', 'Points', 'Tournaments', 'Won', 'Username', 'Group'],
    ['1', 'Zoë, "the Rook"', '8', '1', '0', user.username, '7A'],
    ['2', "'=1+1", '6', '1', '0', '', '7A'],
    ['3', 'Sam', '5', '1', '0', '', '7A'],
  ]);

  await api.call('DELETE /api/admin/people', { body: { usernames: [user.username] } });
  const after = await tableOf(api, season);
  expect(after.rows.map(({ points }) => points)).toEqual([10, 8, 6, 5]);
  expect(after.rows[1]).toMatchObject({ name: 'Deleted player', group: null });
  expect(JSON.stringify(after)).not.toMatch(new RegExp(`Zoë|${user.username}`));
});

it('is changed and deleted by an admin alone, who is told what is wrong with it', async () => {
  const { api } = await newAdmin(site);
  const season = await createSeason(api, '2031-01-01', '2031-06-30');
  const path = { id: season.id };
  const change = (more, by = api) => by.call('PUT /api/admin/seasons/{id}', { path, body: { ...season, ...more } });
  await expect(change({ lastDay: '2030-12-31' })).rejects.toThrow(/last day cannot be before its first/);
  await expect(change({ firstDay: '2031-02-30' })).rejects.toThrow(/are dates from 2000/);
  await expect(change({ timeZone: 'Mars/Olympus' })).rejects.toThrow(/time zone is a name/);
  await expect(change({ name: ' ' })).rejects.toThrow(/1 to 60 characters/);
  await expect(change({}, (await signUp(site.url)).api)).rejects.toMatchObject({ code: 'forbidden' });

  await change({ name: 'Spring' });
  expect((await tableOf(api, season)).season).toEqual({ ...season, name: 'Spring' });
  await api.call('DELETE /api/admin/seasons/{id}', { path });
  await expect(tableOf(api, season)).rejects.toMatchObject({ code: 'not-found' });
});
