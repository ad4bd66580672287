/** How many commands or requests are in flight at once. */
export const AT_ONCE = 32;

/** By nearest rank, so it is always one of the samples. */
export function percentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? NaN;
}

/** In milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Fails if the work takes longer. The work itself goes on. */
export async function within<Value>(seconds: number, what: string, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Error(`The benchmark waited ${seconds} s for ${what}.`)),
      seconds * 1000,
    );
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** The median time of so many jobs, done one at a time. Slow ones are fewer: none is begun after half a second. */
export async function latency(count: number, job: (index: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  await perSecond({ count, seconds: 0.5, atOnce: 1 }, async (index) =>
    times.push(await timed(() => job(index))),
  );
  return percentile(times, 50);
}

export interface Load {
  readonly count?: number;
  readonly seconds?: number;
  readonly atOnce?: number;
}

/** Does jobs 0, 1, 2 and on until the count or the time is reached, and says how many ended in a second. */
export async function perSecond(
  { count = Infinity, seconds = Infinity, atOnce = AT_ONCE }: Load,
  job: (index: number) => Promise<unknown>,
): Promise<number> {
  const end = performance.now() + seconds * 1000;
  let begun = 0;
  const lane = async (): Promise<void> => {
    while (begun < count && performance.now() < end) await job(begun++);
  };
  const ms = await timed(() => Promise.all(Array.from({ length: atOnce }, lane)));
  return (begun / ms) * 1000;
}

/** Samples each side in turn, so that a change in the machine's pace falls on all alike. Warm-ups are dropped. */
export async function inTurn<Side extends string>(
  { runs, warmUps = 1 }: { runs: number; warmUps?: number },
  sides: Record<Side, () => Promise<number>>,
): Promise<Record<Side, number[]>> {
  const names = Object.keys(sides) as Side[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Side, number[]>;
  for (let run = -warmUps; run < runs; run++) {
    for (const name of names) {
      const sample = await sides[name]();
      if (run >= 0) samples[name].push(sample);
    }
  }
  return samples;
}

/** A figure for work that was not done is worthless, so each benchmark checks what its sides did. */
export function check(holds: boolean, what: string): void {
  if (!holds) throw new Error(`The benchmark expected ${what}.`);
}
