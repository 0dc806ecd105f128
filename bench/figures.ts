export function percentile(values: number[], percent: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor((values.length * percent) / 100))] ?? NaN
  );
}

export const median = (values: number[]): number => percentile(values, 50);

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const show = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Runs each case in turn, several times over, and prints each figure's median, its range, and its ratio to the first case's. */
export async function compare(
  title: string,
  cases: Record<string, () => Promise<Record<string, number>>>,
): Promise<void> {
  const runs = Object.entries(cases).map(([name, run]) => ({ name, run, results: [] as Record<string, number>[] }));
  for (let round = 0; round < ROUNDS; round++) for (const { run, results } of runs) results.push(await run());
  console.log(`\n${title}`);
  for (const figure of Object.keys(runs[0]?.results[0] ?? {})) {
    let first: number | undefined;
    for (const { name, results } of runs) {
      const values = results.map((result) => result[figure] ?? NaN);
      const ratio = first === undefined ? '' : `  ${show(median(values) / first)}×`;
      first ??= median(values);
      console.log(
        `  ${figure.padEnd(28)} ${name.padEnd(26)} ${show(median(values)).padStart(8)}  (${show(Math.min(...values))} to ${show(Math.max(...values))})${ratio}`,
      );
    }
  }
}
