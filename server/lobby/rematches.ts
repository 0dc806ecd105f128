import { MATCH_OVER } from '../../shared/match/endings.js';
import { kindObstacle } from '../../shared/match/offers.js';
import { usualPolicy } from '../../shared/match/policy.js';
import { NOT_A_PLAYER } from '../../shared/match/reducer.js';
import { countVote, type Vote } from '../../shared/match/votes.js';
import { refuse, UNAVAILABLE, type Refusal, type Reply } from '../../shared/protocol/errors.js';
import type { ReplyOf } from '../../shared/protocol/socket.js';
import { derivedId } from '../base/ids.js';
import { SerialByKey } from '../base/serial.js';
import type { Presence } from '../cluster/presence.js';
import type { Archive, EndedMatch } from '../matches/archive.js';
import type { CommandRequest } from '../matches/commands.js';
import { seatOf, termsOf } from '../matches/match-record.js';
import { NO_SUCH_MATCH, type Matches } from '../matches/matches.js';
import type { RematchTalk } from '../store/match-format.js';

/** After this an old offer could pull someone into a match that they have forgotten asking for. */
const REMATCH_WINDOW_MS = 15 * 60_000;

export interface RematchParts {
  archive: Archive;
  matches: Matches;
  presence: Presence;
}

/** Answers commands for matches that have ended, where all that is left to decide is a rematch. */
export class Rematches {
  private readonly byMatch = new SerialByKey();

  constructor(private readonly parts: RematchParts) {}

  command({ matchId, userId, commandId, command, socketId }: CommandRequest): Promise<ReplyOf<'match:command'>> {
    const { archive } = this.parts;
    return this.byMatch.run(matchId, async () => {
      const ended = await archive.find(matchId);
      if (!ended) return NO_SUCH_MATCH;
      const seat = seatOf(ended.header, userId);
      if (seat === null) return NOT_A_PLAYER;
      if (commandId !== undefined && (await archive.hasCommand(ended, seat, commandId)))
        return { ok: true, state: ended.stateOf(seat) };
      if (!('kind' in command) || command.kind !== 'rematch') return MATCH_OVER;

      const decided = await this.decide(ended, { ...command, seat });
      if (!decided.ok) return decided;
      const commands = decided.talk.commands.concat(commandId === undefined ? [] : { seat, commandId });
      const state = await archive.recordRematch(ended, { ...decided.talk, commands }, socketId);
      return state ? { ok: true, state } : UNAVAILABLE;
    });
  }

  private async decide(ended: EndedMatch, vote: Vote): Promise<Reply<{ talk: RematchTalk }>> {
    const { header, rematch, endedAt } = ended;
    const { seq, turn, offers, rematchId } = ended.stateOf(null);
    const obstacle = kindObstacle(termsOf(header), 'rematch');
    if (obstacle) return obstacle;
    if (rematchId) return refuse('match-over', 'The rematch has already started.');
    const before = { offers, offersMade: [], commands: [], ...rematch };
    // A computer always agrees.
    const voters = header.players.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
    const counted = countVote({ ...before, turn }, voters, vote);
    if (!counted.ok) return counted;
    const talk = { ...before, ...counted.votes, seq: seq + 1 };
    if (vote.type === 'decline') return { ok: true, talk };

    // The id follows from this match, so a rematch that began just before a crash is found instead of repeated.
    const id = derivedId(`rematch of ${header.id}`, endedAt);
    const agreed: Reply<{ talk: RematchTalk }> = { ok: true, talk: { ...talk, offers: [], rematchId: id } };
    if (await this.parts.matches.headerOf(id)) return agreed;
    const unable = await this.obstacle(ended);
    if (unable || !counted.carried) return unable ?? { ok: true, talk };
    const { setup } = header;
    const started = await this.parts.matches.start({
      id,
      setup,
      players: header.players.toReversed(),
      origin: { type: 'rematch', of: header.id },
      policy: usualPolicy(setup),
    });
    return started.ok ? agreed : started;
  }

  private async obstacle({ header, endedAt }: EndedMatch): Promise<Refusal | null> {
    if (Date.now() - endedAt.getTime() > REMATCH_WINDOW_MS)
      return refuse('match-over', 'It is too late for a rematch. Send an invitation.');
    for (const player of header.players.filter(({ computer }) => !computer)) {
      if (!this.parts.presence.isOnline(player.id)) return refuse('not-found', `${player.displayName} has left.`);
      if (await this.parts.matches.currentOf(player.id))
        return refuse('already-playing', `${player.displayName} is in another match.`);
    }
    return null;
  }
}
