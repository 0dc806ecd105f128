import { EventEmitter } from 'node:events';
import { findGame } from '../../shared/games/catalogue.js';
import { MATCH_OVER } from '../../shared/match/endings.js';
import type { Replay } from '../../shared/match/inputs.js';
import { refuse, type Reply } from '../../shared/protocol/errors.js';
import type { Match } from '../../shared/protocol/match.js';
import type { ReplyOf } from '../../shared/protocol/socket.js';
import { Outage } from '../base/errors.js';
import type { Cluster } from '../cluster/cluster.js';
import type { Presence } from '../cluster/presence.js';
import type { MatchHeader } from '../store/match-format.js';
import type { Store } from '../store/store.js';
import type { Archive } from './archive.js';
import type { CommandRequest } from './commands.js';
import type { EndingListener, Endings } from './endings.js';
import type { MatchHost, Opening } from './live/match-host.js';
import { Owners } from './live/owners.js';
import { matchOf, seatOf } from './match-record.js';
import { headerFor, type MatchSpec } from './match-spec.js';

export const NO_SUCH_MATCH = refuse('not-found', 'There is no such match.');

export interface MatchesParts {
  host: MatchHost;
  archive: Archive;
  endings: Endings;
  store: Store;
  cluster: Cluster;
  presence: Presence;
}

interface MatchEvents {
  /** A live match has begun or resumed, on any node. From another node this comes at most once. */
  opened: [Opening];
  /** The list of live matches has changed. */
  roster: [];
}

/** The match service: every match of the site, wherever it runs and whoever asked for it. */
export class Matches extends EventEmitter<MatchEvents> {
  private readonly owners: Owners;

  constructor(private readonly parts: MatchesParts) {
    super();
    const { host, cluster } = parts;
    this.owners = new Owners(host, parts.store.live, cluster, parts.presence);
    const hear = (opening: Opening | null): void => {
      if (opening) this.emit('opened', opening);
      this.emit('roster');
    };
    const tellOthers = cluster.topic<Opening | null>('roster', hear);
    host.on('roster', (opening) => {
      hear(opening);
      tellOthers(opening);
    });
  }

  /**
   * Starts a match, or finds the one that this id has started before, which may have ended or have other players.
   * After an exception it may or may not exist: ask again.
   */
  async start(spec: MatchSpec): Promise<Reply<{ header: MatchHeader }>> {
    const game = findGame(spec.setup.game);
    if (!game) return refuse('not-found', 'That game is no longer offered.');
    const header = await headerFor(spec, game, this.parts.store.records);
    const begun = await this.owners.begin(header);
    if (begun === 'begun') return { ok: true, header };
    if (begun === 'busy') return refuse('already-playing', 'One of the players has just started another match.');
    const earlier = await this.headerOf(spec.id);
    if (!earlier) throw new Error(`Match ${spec.id} has started, and is stored nowhere`);
    return { ok: true, header: earlier };
  }

  /** Register before the server starts to listen, on every node. */
  onEnding(listener: EndingListener): void {
    this.parts.endings.listen(listener);
  }

  /** Null if no match of this id has ever started. */
  async headerOf(matchId: string): Promise<MatchHeader | null> {
    const { live, archive } = this.parts.store;
    return (await live.headersOf([matchId]))[0] ?? (await archive.find(matchId))?.header ?? null;
  }

  /** The id of the live match that a user is playing. */
  currentOf(userId: string): Promise<string | null> {
    return this.parts.store.live.matchOf(userId);
  }

  /** Null unless the match is in play. */
  command(request: CommandRequest): Promise<ReplyOf<'match:command'> | null> {
    return this.owners.ask(request.matchId, (host) => host.command(request));
  }

  async snapshot(matchId: string, userId: string | null): Promise<Reply<{ match: Match }>> {
    const live = await this.owners.ask(matchId, (host) => host.snapshot(matchId, userId));
    if (live) return { ok: true, match: live };
    const ended = await this.parts.archive.find(matchId);
    return ended ? { ok: true, match: matchOf(ended, seatOf(ended.header, userId)) } : NO_SUCH_MATCH;
  }

  /** A match that has ended, with its seed and inputs. */
  async ended(matchId: string): Promise<Reply<{ match: Match; replay: Replay }>> {
    const { store, archive } = this.parts;
    if (await store.live.ownerOf(matchId))
      return refuse('forbidden', 'The match is still being played. Its record opens when it is over.');
    const ended = await archive.find(matchId);
    return ended ? { ok: true, match: matchOf(ended, null), replay: await archive.replayOf(ended) } : NO_SUCH_MATCH;
  }

  async cancel(matchId: string): Promise<Reply> {
    const reply = await this.owners.ask(matchId, (host) => host.cancel(matchId));
    return reply ?? ((await this.headerOf(matchId)) ? MATCH_OVER : NO_SUCH_MATCH);
  }

  /** For someone who is banned or deleted. */
  async resignAll(userId: string): Promise<void> {
    const matchId = await this.currentOf(userId);
    const reply = matchId && (await this.command({ matchId, userId, command: { type: 'resign' } }));
    if (reply && !reply.ok && reply.error.code === 'unavailable') throw new Outage('The match could not be resigned');
  }
}
