// Loaded into a server with --require. While the file KILL_PLAN names exists, the first process to commit a
// transaction with the statement that it describes removes it and dies, just before the commit or just after.
/* eslint-disable @typescript-eslint/no-require-imports */
const { existsSync, readFileSync, rmSync } = require('node:fs');
const Sqlite = require('better-sqlite3');
const { Client } = require('pg');

const file = process.env.KILL_PLAN;
const marked = new WeakMap();
const die = () => process.kill(process.pid, 'SIGKILL');

/** When to die, if this is the COMMIT of such a transaction. */
function momentFor(connection, text) {
  if (text === 'COMMIT') {
    const when = marked.get(connection);
    if (when) rmSync(file);
    return when;
  }
  const plan = existsSync(file) && JSON.parse(readFileSync(file, 'utf8'));
  if (plan && String(text).startsWith(plan.statement)) marked.set(connection, plan.when);
}

const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('SELECT 1'));
const { run } = statement;
statement.run = function (...values) {
  const when = momentFor(this.database, this.source);
  if (when === 'before') die();
  const result = run.apply(this, values);
  if (when === 'after') die();
  return result;
};

const { query } = Client.prototype;
Client.prototype.query = function (text, ...rest) {
  const when = momentFor(this, text);
  if (when === 'before') die();
  const result = query.call(this, text, ...rest);
  return when === 'after' ? result.then(die) : result;
};
