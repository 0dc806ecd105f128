/** For the side to move: hundredths of a pawn, or moves until mate, negative when it is mated. */
export type Score = { cp: number } | { mate: number };

export interface Search {
  fen: string;
  /** Played from `fen`, in UCI. The engine needs them to see a repetition coming. */
  moves?: string[];
  /** Stockfish's Skill Level, from 0 to 20. */
  skill: number;
  depth: number;
  timeMs: number;
}

export interface Finding {
  /** In UCI. Null when there is no legal move. */
  move: string | null;
  score: Score;
}

/** The conversation with a UCI engine, whether it is a process or a web worker. It runs one search at a time. */
export class UciEngine {
  private pending: { resolve: (finding: Finding) => void; reject: (error: Error) => void } | null = null;
  private score: Score = { cp: 0 };
  private failure: Error | null = null;

  constructor(private readonly send: (line: string) => void) {}

  search({ fen, moves = [], skill, depth, timeMs }: Search): Promise<Finding> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      this.score = { cp: 0 };
      this.send(`setoption name Skill Level value ${skill}`);
      this.send(`position fen ${fen}${moves.length > 0 ? ` moves ${moves.join(' ')}` : ''}`);
      this.send(`go depth ${depth} movetime ${Math.max(1, Math.round(timeMs))}`);
    });
  }

  hear(line: string): void {
    const [, unit, value] = /^info (?!.* multipv (?!1 )).*\bscore (cp|mate) (-?\d+)/.exec(line) ?? [];
    // A bound from a search that was cut short is not a score.
    if (unit && !line.includes('bound')) this.score = unit === 'cp' ? { cp: Number(value) } : { mate: Number(value) };
    if (line.includes('CRITICAL ERROR')) this.fail(new Error(line));
    const [, move] = /^bestmove (\S+)/.exec(line) ?? [];
    if (move) this.pending?.resolve({ move: move === '(none)' ? null : move, score: this.score });
  }

  /** Fails the search under way, and every later one. */
  fail(error: Error): void {
    this.failure ??= error;
    this.pending?.reject(this.failure);
  }
}

/** A mate counts for more than any material. */
export function centipawns(score: Score): number {
  if ('cp' in score) return score.cp;
  return score.mate > 0 ? 10_000 : -10_000;
}
