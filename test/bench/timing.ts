/** In milliseconds. A busy machine disturbs CPU time less than the clock. */
export interface Timing {
  wall: number;
  cpu: number;
}

/** Returns a function that tells the time since this call. */
export function stopwatch(): () => Timing {
  const [started, before] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(before);
    return { wall: performance.now() - started, cpu: (user + system) / 1000 };
  };
}

export async function timed(work: () => unknown) {
  const elapsed = stopwatch();
  await work();
  return elapsed();
}

/** The mean of several runs. */
export function cpuMs(work: () => unknown, times = 1) {
  const elapsed = stopwatch();
  for (let i = 0; i < times; i++) work();
  return elapsed().cpu / times;
}

/** By nearest rank: 0.5 is the median, and 1 the greatest. */
export const quantile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export function timingQuantile(timings: readonly Timing[], share: number): Timing {
  const [walls, cpus] = [timings.map(({ wall }) => wall), timings.map(({ cpu }) => cpu)];
  return { wall: quantile(walls, share), cpu: quantile(cpus, share) };
}

export const tenths = (value: number) => Number(value.toFixed(1));
