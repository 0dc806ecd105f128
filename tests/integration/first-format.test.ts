import { copyFileSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Api, isMyTurn } from '../../client/sdk/index.js';
import { findGame } from '../../shared/games/catalogue.js';
import { SeededRng } from '../../shared/games/rng.js';
import { reviewMatch } from '../../shared/match/review.js';
import { ownProcess } from '../support/own-process.js';
import { ok, openClient, PASSWORD } from '../support/players.js';
import { scratchFolder } from '../support/processes.js';
import { samplesOf } from '../support/random-play.js';

// The database and what the first release answered from it. Neither file is ever rewritten: a new format adds a pair.
const stored = JSON.parse(readFileSync('tests/formats/1.json', 'utf8'));

it('a database of the first format opens whole: its finished matches replay, and its live ones go on', async () => {
  const DATA_DIR = scratchFolder();
  copyFileSync('tests/formats/1.db', `${DATA_DIR}/playhall.db`);
  const { url } = await ownProcess({ DATA_DIR });
  const api = new Api(url);

  for (const { id, state, history, stats, username } of stored.finished) {
    const { match } = await api.match(id);
    expect(match.state).toMatchObject(state);
    expect(reviewMatch(findGame(match.setup.game), match, await api.replay(id)).frames.at(-1).view).toMatchObject(
      state.view,
    );
    expect((await api.history(username)).matches).toMatchObject(history);
    expect((await api.profile(username)).stats[match.setup.game]).toMatchObject(stats);
  }

  for (const { id, game, usernames, moves } of stored.live) {
    const players = [];
    for (const username of usernames) {
      const own = new Api(url);
      await own.logIn({ username, password: PASSWORD });
      players.push(await openClient(url, own));
      await players.at(-1).connection.watch(id);
    }
    const rules = findGame(game);
    expect(rules.moveList(players[0].match.state.view).slice(0, moves.length)).toEqual(moves);
    const mover = players.find(({ match }) => isMyTurn(match));
    if (mover)
      await mover.play(
        (await samplesOf(rules)).action(mover.match.state.view, mover.match.seat, SeededRng.fromSeed('1')),
      );
    if (mover) ok(await mover.command({ type: 'resign' }));
    expect((await players[0].finished()).state.outcome.reason).toBe(mover ? 'resignation' : 'all-dead');
  }
});
