export function percentile(values: number[], percent: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor((values.length * percent) / 100))] ?? NaN
  );
}

export const median = (values: number[]): number => percentile(values, 50);

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const show = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

type Figures = Record<string, number>;

/** Runs a round of cases several times over, and prints each figure's median, its range, and its ratio to the first case's. */
export async function inRounds(title: string, round: () => Promise<Record<string, Figures>>): Promise<void> {
  const rounds: Record<string, Figures>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  console.log(`\n${title}`);
  for (const figure of Object.keys(Object.values(rounds[0] ?? {})[0] ?? {})) {
    let first: number | undefined;
    for (const name of Object.keys(rounds[0] ?? {})) {
      const values = rounds.map((results) => results[name]?.[figure] ?? NaN);
      const ratio = first === undefined ? '' : `  ${show(median(values) / first)}×`;
      first ??= median(values);
      console.log(
        `  ${figure.padEnd(28)} ${name.padEnd(26)} ${show(median(values)).padStart(8)}  (${show(Math.min(...values))} to ${show(Math.max(...values))})${ratio}`,
      );
    }
  }
}

/** The same for cases that run one after another. */
export function compare(title: string, cases: Record<string, () => Promise<Figures>>): Promise<void> {
  return inRounds(title, async () => {
    const results: Record<string, Figures> = {};
    for (const [name, run] of Object.entries(cases)) results[name] = await run();
    return results;
  });
}
