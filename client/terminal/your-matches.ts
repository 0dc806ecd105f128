import { awaitsViewer } from '../../shared/match/awaited.js';
import { verdictOf } from '../../shared/match/verdict.js';
import { plainText } from '../../shared/text/plain-text.js';
import type { Match } from '../sdk/index.js';
import { timeLeftOf } from './match-screen.js';
import { granted, pick } from './meeting.js';
import { playMatch } from './play-match.js';
import { interrupted, nameOf, type Session } from './session.js';

function titleOf({ games }: Session, { setup, players, seat }: Match): string {
  const game = games.find(({ id }) => id === setup.game)?.name ?? setup.game;
  const opponents = players.filter((_, each) => each !== seat).map(nameOf);
  return `${plainText(game)} against ${opponents.join(', ')}`;
}

function standingOf(match: Match): string {
  if (match.state.adjourned) return awaitsViewer(match) ? 'they want to resume' : 'adjourned';
  return `${awaitsViewer(match) ? 'your' : 'their'} move, ${timeLeftOf(match)}`;
}

/** Null while there are none. */
export function yourMatchesLabel({ connection }: Session): string | null {
  if (connection.slow.length === 0) return null;
  const awaiting = connection.slow.filter(awaitsViewer).length;
  return awaiting > 0 ? `Your matches (${awaiting} awaiting you)` : 'Your matches';
}

/** Lists the correspondence and adjourned matches, and comes back to the list after each move. */
export async function yourMatches(session: Session): Promise<void> {
  const { connection } = session;
  do {
    const items = connection.slow.map((match) => ({
      label: `${titleOf(session, match)}: ${standingOf(match)}`,
      value: match.id,
    }));
    const matchId = await pick(session, 'Your matches', items);
    if (matchId === null) return;
    const watched = await connection.watch(matchId);
    if (!granted(session, watched)) return;
    session.openMatchId = matchId;
    await playMatch(session, connection.match(matchId) ?? watched.match);
    session.openMatchId = undefined;
    // One that has ended is kept, for a rematch.
    if (session.lastMatchId !== matchId) connection.unwatch(matchId);
  } while (connection.slow.some(awaitsViewer) && !interrupted(session));
}

/** Says how matches ended while the player was gone, and from now on what happens in those that are not on screen. */
export async function reportSlowNews(session: Session): Promise<void> {
  const { connection, console, api, games } = session;
  const say = (match: Match, news: string): void =>
    console.print(console.style.colors.yellow(`${titleOf(session, match)}: ${news}`));
  const tellResults = async (): Promise<void> => {
    const results = (await api.call('GET /api/me/results')).matches as Match[];
    for (const match of results.filter(({ id }) => !session.shownResults.has(id))) {
      const game = games.find(({ id }) => id === match.setup.game);
      if (game) say(match, plainText(verdictOf(match, game)));
    }
    if (results.length > 0)
      await api.call('POST /api/me/results/seen', { body: { matchIds: results.map(({ id }) => id) } });
  };
  // A result that cannot be fetched now is told at the next login.
  const tellSoon = (): Promise<void> => (telling = telling.then(tellResults).catch(() => undefined));
  let telling = Promise.resolve();

  connection.on('slow', (match) => {
    if (match.state.status !== 'playing') void tellSoon();
    else if (match.id !== session.openMatchId && awaitsViewer(match) && !connection.current)
      say(match, `${standingOf(match)}.`);
    console.wake();
  });
  await tellSoon();
}
