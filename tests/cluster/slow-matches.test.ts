import { expect, it } from 'vitest';
import { Api } from '../../client/sdk/index.js';
import { ownProcess } from '../support/own-process.js';
import { ok, openClient, refused, signUp, sitDown } from '../support/players.js';
import { runPlayhall } from '../support/processes.js';
import { ageing, agree, BY_DAYS, correspond, DAY_MS, ended, move, stateOf } from '../support/slow.js';
import { cell, TIMED } from '../support/tic-tac-toe.js';
import { startNodes, useServices } from './nodes.js';

const services = useServices();

it('copies slow matches to a cluster, where races give one move, and a kill loses none and repeats no deadline', async () => {
  const alone = await ownProcess();
  const people = await Promise.all([signUp(alone.url), signUp(alone.url)]);
  const matches = [];
  for (let count = 0; count < 6; count++) matches.push(await correspond({ ...BY_DAYS, rated: true }, ...people));
  await sitDown(TIMED, ...people);
  const adjournedId = people[0].match.id;
  await people[0].play(cell(0, 0));
  await agree('adjourn', ...people);
  for (const { connection } of people) connection.close();
  await alone.server.signal('SIGKILL');
  const DATABASE_URL = await services.postgres.newDatabase();
  expect(await runPlayhall(['copy-database', `file:${alone.server.database}`, DATABASE_URL])).toMatchObject({
    code: 0,
  });

  const { urls, nodes, query } = await startNodes(services, { DATABASE_URL }, 2);
  const everywhere = ({ api }) => Promise.all(urls.map((url) => openClient(url, new Api(url, { token: api.token }))));
  const clients = new Map(await Promise.all(people.map(async (person) => [person, await everywhere(person)])));
  for (const { id, seats } of matches) {
    for (const [row, person] of seats.entries()) {
      const replies = await Promise.all(clients.get(person).map((client, col) => move(client, id, cell(row, col))));
      expect(replies.filter((reply) => !reply.ok)).toEqual([refused('not-your-turn')]);
    }
  }

  const [ada, bo] = people.map((person) => clients.get(person));
  await agree('resume', ada[0], bo[1], adjournedId);
  await bo[1].play(cell(1, 1));
  await agree('adjourn', ada[1], bo[0], adjournedId);
  const ids = matches.map(({ id }) => id);
  const resigned = ids.slice(0, 4).map((id, index) => ada[index % 2].connection.command(id, { type: 'resign' }));
  for (const reply of await Promise.all(resigned)) ok(reply);

  const [{ nodeId }] = await query(`SELECT "nodeId" FROM "Duty" WHERE "name" = 'slow-deadlines'`);
  const holder = nodes.findIndex(({ stdout }) => stdout.includes(`"nodeId":"${nodeId}"`));
  await query(ageing(ids, 3 * DAY_MS));
  await nodes[holder].signal('SIGKILL');
  const left = ada[1 - holder];
  const states = await Promise.all(ids.map((id) => ended(left, id)));
  expect(states.map(({ view }) => view.moves.length)).toEqual(ids.map(() => 2));
  expect(states.slice(4).map(({ outcome }) => outcome.reason)).toEqual(['timeout', 'timeout']);
  const change = states.reduce((sum, state, at) => sum + state.ratingChanges[matches[at].seats.indexOf(people[0])], 0);
  const { points } = await left.api.ratings(left.user.username, 'tic-tac-toe');
  expect([points.length, points.at(-1).rating]).toEqual([6, 1500 + change]);
  expect(await stateOf(left, adjournedId)).toMatchObject({ adjourned: true, turn: 2 });
});
