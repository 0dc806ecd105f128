import Sqlite from 'better-sqlite3';
import { Api } from '../../client/sdk/index.js';
import { signUp } from './players.js';

/** Runs one statement on a site's database, as another program would. */
export function runSql(site, text, ...values) {
  const database = new Sqlite(site.database);
  try {
    return database.prepare(text).run(...values);
  } finally {
    database.close();
  }
}

export async function newAdmin(site) {
  const client = await signUp(site.url);
  runSql(site, 'UPDATE "User" SET "admin" = 1 WHERE "id" = ?', client.user.id);
  return client;
}

export async function logInAs(url, { username, password }) {
  const api = new Api(url);
  await api.logIn({ username, password });
  return api;
}

/** The lines that a route which makes cards answers with. */
export async function cardSteps({ url, token }, route, body) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await fetch(url + route, { method: 'POST', headers, body: JSON.stringify(body) });
  return (await response.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export async function enrol(api, names, group = undefined) {
  const rows = names.map((name, index) => ({ row: index + 1, name, group }));
  return (await cardSteps(api, '/api/admin/roster', { rows })).at(-1).cards;
}
