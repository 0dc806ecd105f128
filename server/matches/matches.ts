import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Game } from '../../shared/games/contract.js';
import type { Replay } from '../../shared/match/inputs.js';
import { MATCH_OVER } from '../../shared/match/endings.js';
import { refuse, type Reply } from '../../shared/protocol/errors.js';
import type { Match, Player } from '../../shared/protocol/match.js';
import type { Setup } from '../../shared/protocol/setup.js';
import type { ReplyOf } from '../../shared/protocol/socket.js';
import type { Cluster } from '../cluster/cluster.js';
import type { Presence } from '../cluster/presence.js';
import { Outage } from '../errors.js';
import { humanPlayer, tellComputersApart } from '../records/players.js';
import { currentRating } from '../records/ratings.js';
import type { Store } from '../store/store.js';
import { replayOf, type Archive } from './archive.js';
import type { CommandRequest } from './commands.js';
import type { MatchHost } from './match-host.js';
import { matchOf, seatOf } from './match-record.js';

export const NO_SUCH_MATCH = refuse('not-found', 'There is no such match.');

type Host = Pick<MatchHost, 'start' | 'command' | 'snapshot' | 'cancel'>;

/** Every match of the site, wherever it runs. */
export class Matches {
  private readonly hostOn: (nodeId: string | null) => Host;
  private readonly owners = new LRUCache<string, string>({ max: 10_000 });

  constructor(
    private readonly host: MatchHost,
    private readonly archive: Archive,
    private readonly store: Store,
    private readonly cluster: Cluster,
    private readonly presence: Presence,
  ) {
    this.hostOn = cluster.serve<Host>('matches', host);
  }

  /** Starts a match with `seated` in seat order, on a node that holds one of them. */
  async start(id: string, game: Game, setup: Setup, seated: Player[]): Promise<Reply> {
    const ratings = await Promise.all(
      seated.map(async (player) => (player.computer ? null : currentRating(this.store.records, player, game))),
    );
    const players = tellComputersApart(seated).map((player, seat) =>
      player.computer ? player : humanPlayer(player, ratings[seat] ?? null),
    );
    const seed = randomBytes(16).toString('hex');
    const header = {
      id,
      setup,
      players,
      ratings,
      rulesVersion: game.rulesVersion,
      seed,
      startedAt: new Date().toISOString(),
    };
    const near = players
      .map((player) => this.presence.nodeOf(player.id))
      .find((nodeId) => nodeId && this.cluster.nodeIds.includes(nodeId));
    return this.hostOn(near ?? this.cluster.nodeId).start(header);
  }

  /** The id of the match that a user is playing. */
  currentOf(userId: string): Promise<string | null> {
    return this.cluster.alone ? Promise.resolve(this.host.matchIdOf(userId)) : this.store.live.matchOf(userId);
  }

  /** Null unless the match is live. */
  command(request: CommandRequest): Promise<ReplyOf<'match:command'> | null> {
    const ask = (host: Host): Promise<ReplyOf<'match:command'> | null> => host.command(request);
    return this.cluster.alone && this.host.has(request.matchId) ? ask(this.host) : this.onOwner(request.matchId, ask);
  }

  async snapshot(matchId: string, userId: string | null): Promise<Reply<{ match: Match }>> {
    const live = await this.onOwner(matchId, (host) => host.snapshot(matchId, userId));
    if (live) return { ok: true, match: live };
    const ended = await this.archive.find(matchId);
    return ended ? { ok: true, match: matchOf(ended, seatOf(ended.header, userId)) } : NO_SUCH_MATCH;
  }

  /** A match that has ended, with its seed and inputs. */
  async ended(matchId: string): Promise<Reply<{ match: Match; replay: Replay }>> {
    const live = await this.store.live.ownerOf(matchId);
    if (live) return refuse('forbidden', 'The match is still being played. Its record opens when it is over.');
    const ended = await this.archive.find(matchId);
    return ended ? { ok: true, match: matchOf(ended, null), replay: replayOf(ended) } : NO_SUCH_MATCH;
  }

  async cancel(matchId: string): Promise<Reply> {
    const reply = await this.onOwner(matchId, (host) => host.cancel(matchId));
    return reply ?? ((await this.store.archive.has(matchId)) ? MATCH_OVER : NO_SUCH_MATCH);
  }

  async resignCurrent(userId: string): Promise<void> {
    const matchId = await this.currentOf(userId);
    const reply = matchId && (await this.command({ matchId, userId, command: { type: 'resign' } }));
    if (reply && !reply.ok && reply.error.code === 'unavailable') throw new Outage('The match could not be resigned');
  }

  /** Asks the node that runs a match. Null if it is not live; an outage if it is, but is between nodes. */
  private async onOwner<T>(matchId: string, ask: (host: Host) => Promise<T | null>): Promise<T | null> {
    const guess = this.host.has(matchId) ? this.cluster.nodeId : this.owners.get(matchId);
    if (guess && this.cluster.nodeIds.includes(guess)) {
      const answer = await ask(this.hostOn(guess));
      if (answer !== null) return answer;
    }
    this.owners.delete(matchId);
    const owner = await this.store.live.ownerOf(matchId);
    if (owner === null) return null;
    const answer = this.cluster.nodeIds.includes(owner) ? await ask(this.hostOn(owner)) : null;
    if (answer !== null) this.owners.set(matchId, owner);
    else if (await this.store.live.ownerOf(matchId)) throw new Outage('The match is between nodes');
    return answer;
  }
}
