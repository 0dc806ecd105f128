import type { Outcome } from '../../../shared/protocol/match.js';
import { plainText } from '../../../shared/text/plain-text.js';
import { columns } from '../../terminal/layout.js';
import type { Bout } from './bout.js';
import type { Contestant } from './contestants.js';

interface Line {
  won: number;
  drawn: number;
  lost: number;
  faults: number;
  /** The sum of its scores, in a game that has them. */
  score: number | null;
}

export interface Summary {
  matches: number;
  wins: number[];
  draws: number;
  faults: number[];
}

/** The seats in first place. One that faulted is not among them, even if it played alone. */
export function leadersOf({ ranks, forfeits }: Outcome): number[] {
  return ranks.flatMap((rank, seat) => (rank === 1 && !forfeits?.includes(seat) ? [seat] : []));
}

/** The results so far, for each contestant. */
export class Tally {
  matches = 0;
  private readonly lines: Map<Contestant, Line>;

  constructor(contestants: Contestant[]) {
    this.lines = new Map(contestants.map((each) => [each, { won: 0, drawn: 0, lost: 0, faults: 0, score: null }]));
  }

  add(bout: Bout, outcome: Outcome): void {
    this.matches++;
    const leaders = leadersOf(outcome);
    bout.seated.forEach((contestant, seat) => {
      const line = this.lines.get(contestant);
      if (!line) return;
      line[!leaders.includes(seat) ? 'lost' : leaders.length === 1 ? 'won' : 'drawn']++;
      if (bout.faults.some((fault) => fault.seat === seat)) line.faults++;
      if (outcome.scores) line.score = (line.score ?? 0) + (outcome.scores[seat] ?? 0);
    });
  }

  /** A draw is any match without a single winner. */
  summary(): Summary {
    const lines = [...this.lines.values()];
    const wins = lines.map(({ won }) => won);
    const draws = this.matches - wins.reduce((sum, count) => sum + count, 0);
    return { matches: this.matches, wins, draws, faults: lines.map(({ faults }) => faults) };
  }

  table(): string[] {
    const scored = [...this.lines.values()].some(({ score }) => score !== null);
    return columns([
      ['', 'Player', 'Won', 'Drawn', 'Lost', 'Faults', ...(scored ? ['Mean score'] : [])],
      ...[...this.lines].map(([{ name }, { won, drawn, lost, faults, score }], index) => [
        index + 1,
        plainText(name),
        ...[won, drawn, lost, faults],
        ...(score === null ? [] : [Math.round(score / this.matches)]),
      ]),
    ]);
  }
}
