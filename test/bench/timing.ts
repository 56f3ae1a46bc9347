/** The CPU time of some work in milliseconds, which a busy machine disturbs less than the clock. */
export function cpuMs(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
