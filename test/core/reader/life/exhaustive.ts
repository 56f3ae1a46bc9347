// A referee for life and death that shares nothing with the reader: its own rules, every move, and no idea of an eye.
// The attacker wins only by taking stones off the board, and whatever he cannot force is the defender's.

export const ENDLESS = Infinity;

export interface Siege {
  readonly width: number;
  /** 1 is the attacker, -1 the defender. */
  readonly cells: readonly number[];
  readonly area: readonly number[];
  readonly stones: readonly number[];
  readonly need: number;
}

interface State {
  readonly cells: number[];
  readonly side: number;
  readonly ko: number;
  /** The attacker's if positive, the defender's if negative. */
  readonly threats: number;
  readonly attackerPassed: boolean;
}

function chainOf({ width }: Siege, cells: readonly number[], start: number) {
  const stones = [start];
  const liberties = new Set<number>();
  for (const stone of stones) {
    for (const next of around(width, cells.length, stone)) {
      if (cells[next] === 0) liberties.add(next);
      else if (cells[next] === cells[start] && !stones.includes(next)) stones.push(next);
    }
  }
  return { stones, liberties };
}

const around = (width: number, length: number, point: number) =>
  [point - width, point + width, point % width ? point - 1 : -1, (point + 1) % width ? point + 1 : -1].filter(
    (next) => next >= 0 && next < length,
  );

function successors(siege: Siege, { cells, side, ko, threats, attackerPassed }: State): Map<number, State> {
  // Two passes give the attacker the time to remove every ko threat.
  const waited = side < 0 && attackerPassed ? ENDLESS : threats;
  const found = new Map([[-1, { cells, side: -side, ko: -1, threats: waited, attackerPassed: side > 0 }]]);
  for (const point of siege.area) {
    if (cells[point] !== 0 || (point === ko && threats * side <= 0)) continue;
    const next = [...cells];
    const taken: number[] = [];
    next[point] = side;
    for (const beside of around(siege.width, cells.length, point)) {
      const chain = next[beside] === -side ? chainOf(siege, next, beside) : null;
      if (chain?.liberties.size === 0)
        for (const stone of chain.stones) next[taken[taken.push(stone) - 1]] = 0;
    }
    const own = chainOf(siege, next, point);
    if (own.liberties.size === 0) continue;
    const isKo = taken.length === 1 && own.stones.length === 1 && own.liberties.size === 1;
    const left = point === ko ? threats - side : threats;
    found.set(point, {
      cells: next,
      side: -side,
      ko: isKo ? taken[0] : -1,
      threats: left,
      attackerPassed: false,
    });
  }
  return found;
}

/** For each first move, the pass being -1, whether the group then dies. Null if there are too many positions. */
export function fates(
  siege: Siege,
  side: number,
  threats: number,
  most = 30_000,
): Map<number, boolean> | null {
  const ids = new Map<string, number>();
  const states: State[] = [];
  const idOf = (state: State) => {
    const stones = siege.area.map((point) => state.cells[point] + 1).join('');
    const key = `${stones} ${state.side} ${state.ko} ${state.threats} ${state.attackerPassed && state.threats !== ENDLESS}`;
    if (!ids.has(key)) ids.set(key, states.push(state) - 1);
    return ids.get(key)!;
  };
  const start = { cells: [...siege.cells], side, ko: -1, threats, attackerPassed: false };
  const first = [...successors(siege, start)].map(([move, state]) => [move, idOf(state)] as const);
  const parents: number[][] = [];
  const unrefuted: number[] = [];
  const dead = new Set<number>();
  for (const [id, state] of states.entries()) {
    if (id > most) return null;
    if (siege.stones.filter((stone) => state.cells[stone] === -1).length < siege.need) dead.add(id);
    const children = dead.has(id) ? [] : [...successors(siege, state).values()].map(idOf);
    unrefuted[id] = state.side > 0 ? 1 : children.length;
    for (const child of children) (parents[child] ??= []).push(id);
  }
  for (const id of dead)
    for (const parent of parents[id] ?? []) if (--unrefuted[parent] === 0) dead.add(parent);
  return new Map(first.map(([move, id]) => [move, dead.has(id)]));
}
