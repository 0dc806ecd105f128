import { expect, it } from 'vitest';
import { Api } from '../../client/sdk/index.js';
import { treeOfLine } from '../../shared/analysis/tree.js';
import { signUp } from '../support/players.js';
import { startNodes, useServices } from './nodes.js';

const services = useServices();

it('takes one of two saves of a study made on two nodes, and keeps it when a node is killed', async () => {
  const { urls, nodes } = await startNodes(services, {}, 2);
  const { token } = (await signUp(urls[0])).api;
  const apis = urls.map((url) => new Api(url, { token }));
  const chapters = [
    { name: 'A', game: 'chess', options: {}, tags: [{ name: 'B', value: '\0' }], tree: treeOfLine(['e4']) },
  ];
  const path = { id: (await apis[0].call('POST /api/studies', { body: { name: 'Old', chapters } })).study.id };
  const saves = await Promise.allSettled(
    apis.map((api, index) =>
      api.call('PUT /api/studies/{id}', { path, body: { name: `New ${index}`, chapters, version: 1 } }),
    ),
  );
  expect(saves.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409]);
  await nodes[0].signal('SIGKILL');
  const name = `New ${saves.findIndex(({ value }) => value)}`;
  expect((await apis[1].call('GET /api/studies/{id}', { path })).study).toMatchObject({ name, chapters, version: 2 });
});
