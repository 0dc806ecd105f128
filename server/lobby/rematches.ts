import { MATCH_OVER } from '../../shared/match/endings.js';
import type { TimedInput } from '../../shared/match/inputs.js';
import { rematchAgreed } from '../../shared/match/offers.js';
import { isRefusal } from '../../shared/match/progress.js';
import { NOT_A_PLAYER, reduce } from '../../shared/match/reducer.js';
import { refuse, UNAVAILABLE, type Refusal } from '../../shared/protocol/errors.js';
import type { ReplyOf } from '../../shared/protocol/socket.js';
import type { Presence } from '../cluster/presence.js';
import { newId } from '../ids.js';
import { Announcer } from '../matches/announcer.js';
import type { Archive, EndedMatch } from '../matches/archive.js';
import type { CommandRequest } from '../matches/commands.js';
import { seatOf, stateOf } from '../matches/match-record.js';
import { NO_SUCH_MATCH } from '../matches/matches.js';
import type { Rooms } from '../rooms.js';
import { SerialByKey } from '../serial.js';
import type { Store } from '../store/store.js';

import { encodeEntry, joinEntries } from '../store/match-format.js';
import type { Launcher } from './launcher.js';

/** After this an old offer could pull someone into a match that they have forgotten asking for. */
const REMATCH_WINDOW_MS = 15 * 60_000;

export interface RematchParts {
  archive: Archive;
  store: Store;
  launcher: Launcher;
  presence: Presence;
  rooms: Rooms;
}

/** Answers commands for matches that have ended, where all that is left to decide is a rematch. */
export class Rematches {
  private readonly turns = new SerialByKey();

  constructor(private readonly parts: RematchParts) {}

  command({ matchId, userId, commandId, command, socketId }: CommandRequest): Promise<ReplyOf<'match:command'>> {
    return this.turns.run(matchId, async () => {
      const ended = await this.parts.archive.find(matchId);
      if (!ended) return NO_SUCH_MATCH;
      const seat = seatOf(ended.header, userId);
      if (seat === null) return NOT_A_PLAYER;
      const repeated =
        commandId !== undefined && ended.entries.some((entry) => entry.seat === seat && entry.commandId === commandId);
      if (repeated) return { ok: true, state: stateOf(ended, seat) };
      if (!('kind' in command) || command.kind !== 'rematch') return MATCH_OVER;

      const { terms, header } = ended;
      const entries = ended.entries.map((entry) => encodeEntry(entry, entry.commandId));
      let { progress } = ended;
      const apply = (said: Omit<TimedInput, 'atMs'>, id?: string): Refusal | null => {
        const timed = { ...said, atMs: progress.atMs };
        const next = reduce(terms, progress, timed);
        if (isRefusal(next)) return next;
        progress = next;
        entries.push(encodeEntry(timed, id));
        return null;
      };

      const refusal =
        apply({ seat, input: command }, commandId) ?? (command.type === 'decline' ? null : await this.obstacle(ended));
      if (refusal) return refusal;
      header.players.forEach(
        ({ computer }, other) => computer && apply({ seat: other, input: { type: 'accept', kind: 'rematch' } }),
      );
      if (rematchAgreed(terms, progress)) {
        const nextId = newId();
        const started = await this.parts.launcher.launch(nextId, header.setup, header.players.toReversed());
        if (!started.ok) return started;
        apply({ seat: null, input: { type: 'rematch', matchId: nextId } });
      }
      if (!(await this.parts.store.archive.extendLog(matchId, ended.log, joinEntries(entries)))) return UNAVAILABLE;
      const record = { ...ended, progress };
      new Announcer(this.parts.rooms, record).update({ except: socketId });
      return { ok: true, state: stateOf(record, seat) };
    });
  }

  private async obstacle({ header, endedAt }: EndedMatch): Promise<Refusal | null> {
    if (Date.now() - endedAt.getTime() > REMATCH_WINDOW_MS)
      return refuse('match-over', 'It is too late for a rematch. Send an invitation.');
    for (const player of header.players.filter(({ computer }) => !computer)) {
      if (!this.parts.presence.isOnline(player.id)) return refuse('not-found', `${player.displayName} has left.`);
      if (await this.parts.launcher.isBusy(player.id))
        return refuse('already-playing', `${player.displayName} is in another match.`);
    }
    return null;
  }
}
