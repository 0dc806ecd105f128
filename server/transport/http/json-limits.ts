import { refuse } from '../../../shared/protocol/errors.js';
import { SIZES, TOO_DEEP } from '../../base/limits.js';
import { takeTurn } from '../../base/take-turn.js';
import { Refused } from './api.js';

/** All above what fits in a study's megabyte as moves and comments. An empty list or object counts as two values. */
const MOST = { values: 160_000, strings: 60_000, 'layouts of fields': 200 };
const TOKENS_PER_TURN = 10_000;

/** An escape, a quote, or a mark of JSON's structure. */
const TOKEN = /\\.|["[\]{}:,]/g;

function limit(what: keyof typeof MOST, count: number): void {
  if (count > MOST[what])
    throw new Refused(refuse('invalid-request', `A request has at most ${MOST[what].toLocaleString('en')} ${what}.`));
}

/**
 * Throws for a large body that would hold the event loop while it is parsed, which happens in one piece. A layout is a
 * run of field names from an object's start, and V8 builds a class for each new one.
 */
export async function refuseIntricate(json: string): Promise<void> {
  const layouts = new Map<string, number>();
  /** The layout so far of each list and object that is open. */
  const open: number[] = [];
  let [tokens, values, strings, quotedFrom, lastString] = [0, 0, 0, -1, ''];
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    if (tokens++ % TOKENS_PER_TURN === 0) await takeTurn();
    if (quotedFrom >= 0) {
      if (token === '"') [lastString, quotedFrom] = [json.slice(quotedFrom, index), -1];
      continue;
    }
    if (token === ':') {
      const layout = `${open.pop()}${lastString}`;
      if (!layouts.has(layout)) limit('layouts of fields', layouts.set(layout, layouts.size + 1).size);
      open.push(layouts.get(layout) ?? 0);
    } else if (lastString) limit('strings', ++strings);
    lastString = '';
    if (token === '"') quotedFrom = index;
    if (token === '}' || token === ']') open.pop();
    if ('{[,'.includes(token)) limit('values', ++values);
    if ('{['.includes(token) && open.push(0) > SIZES.nesting) throw new Refused(TOO_DEEP);
  }
  await takeTurn();
}
