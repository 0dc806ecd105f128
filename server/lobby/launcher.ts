import { findGame } from '../../shared/games/catalogue.js';
import { shuffled } from '../../shared/games/rng.js';
import { refuse, type Reply } from '../../shared/protocol/errors.js';
import type { Player } from '../../shared/protocol/match.js';
import type { Setup } from '../../shared/protocol/setup.js';
import type { Matches } from '../matches/matches.js';
import { secureRng } from '../secure-rng.js';

export const ALREADY_PLAYING = refuse('already-playing', 'You are in a match. Finish it before starting another.');

/** Seats at random, except that the first player gets `firstSeat` if one is given. */
export function drawSeats(players: Player[], firstSeat: number | null = null): Player[] {
  if (firstSeat === null) return shuffled(players, secureRng);
  return shuffled(players.slice(1), secureRng).toSpliced(firstSeat, 0, ...players.slice(0, 1));
}

/** The one door from the lobby into a match. It keeps each user to one match at a time. */
export class Launcher {
  private readonly starting = new Set<string>();

  constructor(
    private readonly matches: Matches,
    private readonly onLaunched: (userIds: string[], matchId: string) => void,
  ) {}

  isStarting(userId: string): boolean {
    return this.starting.has(userId);
  }

  async isBusy(userId: string): Promise<boolean> {
    return this.starting.has(userId) || (await this.matches.currentOf(userId)) !== null || this.starting.has(userId);
  }

  async launch(matchId: string, setup: Setup, seated: Player[]): Promise<Reply> {
    const game = findGame(setup.game);
    if (!game) return refuse('not-found', 'That game is no longer offered.');
    const people = seated.filter(({ computer }) => !computer);
    const busy = people.find(({ id }) => this.starting.has(id));
    if (busy) return refuse('already-playing', `${busy.displayName} has just started another match.`);
    for (const { id } of people) this.starting.add(id);
    try {
      const started = await this.matches.start(matchId, game, setup, seated);
      if (started.ok)
        this.onLaunched(
          people.map(({ id }) => id),
          matchId,
        );
      return started;
    } finally {
      for (const { id } of people) this.starting.delete(id);
    }
  }
}
