import { describe, expect, it } from 'vitest';
import { guest, ok, refused, signUp } from '../support/players.js';
import { useServer } from '../support/server.js';
import { RATED, TIMED } from '../support/tic-tac-toe.js';

const site = useServer();
const members = (count) => Promise.all(Array.from({ length: count }, () => signUp(site.url)));
const join = async (client, setup, wishes = {}) => ok(await client.request('queue:join', { setup, ...wishes }));
const waits = (client) => client.pushed('queue:update', ({ entry }) => entry !== null);
const idsIn = ({ players }) => players.map(({ id }) => id).sort();
const idsOf = (...clients) => clients.map(({ user }) => user.id).sort();

async function bot() {
  const client = await signUp(site.url);
  await client.api.changeProfile({ bot: true });
  await expect.poll(() => client.connection.user.bot).toBe(true);
  return client;
}

describe('orCasual', () => {
  it.each(['member', 'guest'])('lets a member and a guest meet in a casual match, the %s first', async (first) => {
    const [member, visitor] = [await signUp(site.url), await guest(site.url)];
    const steps = [() => join(member, RATED, { orCasual: true }), () => join(visitor, { ...RATED, rated: false })];
    for (const step of first === 'member' ? steps : steps.toReversed()) await step();
    expect((await member.until()).setup.rated).toBe(false);
    expect(idsIn(member.match)).toEqual(idsOf(member, visitor));
  });

  it('takes the rated match when there is one, which never goes to someone who asked for casual', async () => {
    const [casual, rated, either] = await members(3);
    await join(casual, { ...RATED, rated: false });
    await join(rated, RATED);
    await Promise.all([waits(casual), waits(rated)]);
    await join(either, RATED, { orCasual: true });
    expect((await either.until()).setup.rated).toBe(true);
    expect(idsIn(either.match)).toEqual(idsOf(rated, either));
    ok(await casual.request('queue:leave'));
  });
});

describe('bots', () => {
  it('are not given to someone who asks for people, and are to someone who does not say', async () => {
    const [program, [person, released]] = [await bot(), await members(2)];
    await join(program, TIMED);
    await join(person, TIMED, { opponents: 'people' });
    await waits(person);
    ok(await person.request('queue:leave'));
    await join(released, TIMED);
    expect(idsIn(await released.until())).toEqual(idsOf(program, released));
  });

  it('stay out of a waiting room that was promised to be for people', async () => {
    const [program, person] = [await bot(), await signUp(site.url)];
    const { table } = await join(person, { game: 'snake' }, { opponents: 'people' });
    expect((await join(program, { game: 'snake' })).table.id).not.toBe(table.id);
    expect(await program.request('table:join', { tableId: table.id })).toEqual(refused('forbidden'));
    for (const each of [program, person]) ok(await each.request('queue:leave'));
  });
});

describe('a block', () => {
  it('keeps two apart, also when it is made while they wait, and each meets someone else', async () => {
    const [blocker, blocked, third] = await members(3);
    await join(blocker, TIMED);
    await blocker.api.setBlocked(blocked.user.username, true);
    await join(blocked, TIMED);
    await waits(blocked);
    await join(third, TIMED);
    await third.until();
    await expect.poll(() => [blocker, blocked].filter(({ match }) => match).length).toBe(1);
    for (const each of [blocker, blocked]) ok(await each.request('queue:leave'));
  });

  it('keeps two out of one waiting room', async () => {
    const [blocker, blocked] = await members(2);
    await blocker.api.setBlocked(blocked.user.username, true);
    const rooms = [await join(blocked, { game: 'snake' }), await join(blocker, { game: 'snake' })];
    expect(rooms[0].table.id).not.toBe(rooms[1].table.id);
    for (const each of [blocker, blocked]) ok(await each.request('queue:leave'));
  });
});
