import type { ActionOf, GameId, ViewOf } from '../../shared/games/game-types.js';
import type { Account } from '../../shared/protocol/accounts.js';
import type { Command, Match, State } from '../../shared/protocol/match.js';
import type { ReplyOf } from '../../shared/protocol/socket.js';
import type { ErrorCode, Reply } from '../../shared/protocol/errors.js';
import { Link, NO_ANSWER, type LinkOptions } from './link.js';

const RETRY_FOR_MS = 30_000;
const RETRY_GAP_MS = 400;

/** A match whose view has the type of its game's. */
export type MatchOf<Id extends GameId> = Match<ViewOf<Id>> & { setup: { game: Id } };

export function isGame<Id extends GameId>(match: Match, game: Id): match is MatchOf<Id> {
  return match.setup.game === game;
}

/** Whether the viewer is still taking part: seated, not resigned, and the match not over. */
export function isPlaying({ seat, state }: Match): boolean {
  return seat !== null && state.status === 'playing' && !state.left?.includes(seat);
}

/** Whether the match is one that waits for its players: played by correspondence, or adjourned. */
export function isSlow({ setup, state }: Match): boolean {
  return setup.daysPerMove !== undefined || state.adjourned === true;
}

/** Whether the viewer is playing the match here and now. That is true of one match at most. */
export function isLive(match: Match): boolean {
  return isPlaying(match) && !isSlow(match);
}

/** Whether the match waits for the viewer's decision. */
export function isMyTurn(match: Match): boolean {
  return isPlaying(match) && match.state.awaiting.includes(match.seat ?? -1);
}

// crypto.randomUUID is missing on plain HTTP.
const randomPrefix = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((text, word) => text + word.toString(36), '');
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A link that also follows matches: the `match` event gives each one whole, whenever it changes. */
export class Connection extends Link<{ match: Match }> {
  /** Who the server takes this connection for. Null until it says, and for a connection that can only watch. */
  user: Account | null = null;
  private readonly matches = new Map<string, Match>();
  private readonly watched = new Set<string>();
  private readonly commandPrefix = randomPrefix();
  private commands = 0;

  constructor(url: string, options?: LinkOptions) {
    super(url, options);
    this.on('server:hello', ({ user }) => (this.user = user));
    this.on('match:started', ({ match }) => this.replace(match));
    this.on('match:update', ({ matchId, state }) => this.update(matchId, state));
    this.on('status', ({ state }) => {
      // A match may have moved on, or ended, while the link was down.
      if (state === 'connected')
        for (const id of new Set([...this.watched, ...this.matches.keys()])) void this.refresh(id);
    });
  }

  /** The latest copy of a match that is being played or watched. */
  match(matchId: string): Match | undefined {
    return this.matches.get(matchId);
  }

  /** The match that this user is playing. */
  get current(): Match | undefined {
    return [...this.matches.values()].find(isPlaying);
  }

  /** Follows any match until `unwatch`, also across reconnections. One's own matches are followed without it. */
  async watch(matchId: string): Promise<ReplyOf<'match:watch'>> {
    this.watched.add(matchId);
    const reply = await this.refresh(matchId);
    if (!reply.ok && reply.error.code !== 'unavailable') this.watched.delete(matchId);
    return reply;
  }

  unwatch(matchId: string): void {
    this.watched.delete(matchId);
    const match = this.matches.get(matchId);
    if (match && !isPlaying(match)) this.matches.delete(matchId);
    if (this.status.state === 'connected') void this.request('match:unwatch', { matchId });
  }

  /** Plays an action in the turn that `match` shows. If the match has moved on by then, it is refused. */
  act<Id extends GameId>(match: MatchOf<Id>, action: ActionOf<Id>): Promise<ReplyOf<'match:command'>> {
    return this.command(match.id, { type: 'act', action }, match.state.turn);
  }

  /** Sends a command until it is answered. Every attempt has the same id, so it is applied at most once. */
  async command(matchId: string, command: Command, turn?: number): Promise<ReplyOf<'match:command'>> {
    const request = { matchId, commandId: `${this.commandPrefix}-${++this.commands}`, turn, command };
    // Steering is worth nothing late, so it is neither held back nor repeated.
    const steering = command.type === 'act' && this.matches.get(matchId)?.state.awaiting.length === 0;
    if (steering && this.status.state !== 'connected') return NO_ANSWER;
    // A quick bot can outrun the rate limit. An offer that is refused with the same code would be refused again.
    const passing: ErrorCode[] = command.type === 'offer' ? ['unavailable'] : ['unavailable', 'rate-limited'];
    const reply = await this.persist(() => this.request('match:command', request), steering ? [] : passing);
    if (reply.ok && reply.state) this.update(matchId, reply.state);
    return reply;
  }

  private async refresh(matchId: string): Promise<ReplyOf<'match:watch'>> {
    const held = this.matches.get(matchId);
    const reply = await this.persist(() => this.request('match:watch', { matchId }), ['unavailable']);
    // The server has been restored from a backup made before this match.
    if (!reply.ok && reply.error.code === 'not-found' && held?.state.status === 'playing') {
      this.replace({
        ...held,
        state: { ...held.state, status: 'aborted', abortReason: 'fault', awaiting: [], offers: [], away: [] },
      });
    }
    if (!reply.ok || !(this.watched.has(matchId) || this.matches.has(matchId))) return reply;
    // A push can overtake the answer, and then it is the newer of the two.
    if (this.matches.get(matchId) === held) this.replace(reply.match);
    else this.update(matchId, reply.match.state);
    return reply;
  }

  private async persist<Answer extends Reply>(attempt: () => Promise<Answer>, passing: ErrorCode[]): Promise<Answer> {
    const giveUpAt = Date.now() + RETRY_FOR_MS;
    for (;;) {
      const reply = await attempt();
      if (reply.ok || !passing.includes(reply.error.code) || Date.now() >= giveUpAt || this.status.state === 'closed')
        return reply;
      await pause(RETRY_GAP_MS);
    }
  }

  private update(matchId: string, state: State): void {
    const match = this.matches.get(matchId);
    const newer =
      match && (state.seq > match.state.seq || (state.seq === match.state.seq && state.paused !== match.state.paused));
    if (newer) this.replace({ ...match, state });
  }

  private replace(match: Match): void {
    // The last match that ended is kept for its rematch. Starting another lets it go.
    if (!this.matches.has(match.id) && isPlaying(match)) {
      for (const id of this.matches.keys()) if (!this.watched.has(id)) this.matches.delete(id);
    }
    this.matches.set(match.id, match);
    this.expectsPings = this.current !== undefined;
    this.emit('match', match);
  }
}

/** Opens a connection, which keeps itself connected until `close`. */
export function connect(url: string, options?: LinkOptions): Connection {
  return new Connection(url, options);
}
