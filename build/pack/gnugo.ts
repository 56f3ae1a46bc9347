import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { COLOURS, makeColour, type Colour } from '../../core/board/colour.ts';
import { makeVertex, parseVertex, PASS, type Point } from '../../core/board/point.ts';
import { stonesOf, type Position } from '../../core/board/position.ts';
import { isAtOnce } from '../../core/miner/worth.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';

const RAISED_LIMITS = {
  depth: 40,
  'backfill-depth': 24,
  'backfill2-depth': 12,
  'fourlib-depth': 14,
  'ko-depth': 14,
  'branch-depth': 24,
  'break-chain-depth': 14,
  'superstring-depth': 12,
};

/** GNU Go's reader, as a second opinion on each problem. */
export class Referee {
  readonly #child;
  readonly #lines: AsyncIterator<string, undefined>;

  /** Raised limits make its reading of captures better, and that of groups far slower. */
  constructor(executable: string, isRaised = true) {
    const limits = Object.entries(isRaised ? RAISED_LIMITS : {}).flatMap(([name, limit]) => [
      `--${name}`,
      String(limit),
    ]);
    this.#child = spawn(executable, ['--quiet', '--mode', 'gtp', ...limits], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  /** Whether it agrees that the first to move wins the fight, that each answer works, and that its own is one. */
  async confirms({ position, toPlay, targets, goal, answers, line }: SearchProblem): Promise<boolean> {
    const vertex = (point: Point): string => makeVertex(position, point);
    await this.#setUp(position);
    const target = targets.map(vertex).join(' ');
    // A target that is taken at once leaves nothing to ask about.
    const open = isAtOnce({ goal, line }) ? [] : answers;
    const afterAnswers = (question: string): string[] =>
      open.flatMap((answer) => [`play ${makeColour(toPlay)} ${vertex(answer)}`, question, 'undo']);
    const allFail = (replies: readonly string[]): boolean =>
      replies.every((reply) => reply === '' || reply === '0');
    if (targets.length > 1) {
      const [before, ...after] = await this.#ask([
        `defend_both ${target}`,
        ...afterAnswers(`defend_both ${target}`),
      ]);
      return before === '1' && allFail(after);
    }
    const [own, other] = (goal === 'capture' ? ['attack', 'defend'] : ['defend', 'attack']).map(
      (verb) => `${verb} ${target}`,
    );
    const [choice, threat, ...after] = await this.#ask([own, other, ...afterAnswers(other)]);
    return (
      answers.some((answer) => choice === `1 ${vertex(answer)}`) && threat.startsWith('1') && allFail(after)
    );
  }

  /** Its move that captures or saves the chain without a ko, a pass if none is needed, or null if it has none. */
  async move(position: Position, verb: 'attack' | 'defend', stone: Point): Promise<Point | null> {
    await this.#setUp(position);
    const [reply] = await this.#ask([`${verb} ${makeVertex(position, stone)}`]);
    const [code, vertex] = reply.split(' ');
    return code === '1' ? parseVertex(position, vertex) : null;
  }

  /**
   * Its move for a group's life or death, by its reading of groups or of races, a ko included. It is a pass if it
   * thinks that none is needed, and null if it has none.
   */
  async groupMove(position: Position, toPlay: Colour, stone: Point, rival?: Point): Promise<Point | null> {
    await this.#setUp(position);
    const isAttack = position.cells[stone] !== toPlay;
    const racers = (isAttack ? [rival, stone] : [stone, rival]).map((each) =>
      makeVertex(position, each ?? stone),
    );
    const [reply] = await this.#ask([
      rival === undefined
        ? `owl_${isAttack ? 'attack' : 'defend'} ${racers[0]}`
        : `analyze_semeai ${racers.join(' ')}`,
    ]);
    const words = reply.split(' ');
    const code = words[rival !== undefined && isAttack ? 1 : 0];
    return code === '0' ? null : (parseVertex(position, words[rival === undefined ? 1 : 2] ?? '') ?? PASS);
  }

  close(): void {
    this.#child.stdin.end();
  }

  async #setUp(position: Position): Promise<void> {
    const stones = COLOURS.flatMap((colour) =>
      stonesOf(position, colour).map((stone) => `play ${makeColour(colour)} ${makeVertex(position, stone)}`),
    );
    await this.#ask([`boardsize ${position.width}`, 'clear_board', 'clear_cache', ...stones]);
  }

  async #ask(commands: readonly string[]): Promise<string[]> {
    this.#child.stdin.write(`${commands.join('\n')}\n`);
    const replies: string[] = [];
    while (replies.length < commands.length) {
      const { value: line } = await this.#lines.next();
      if (line === undefined || line.startsWith('?'))
        throw new Error(`GNU Go failed at "${commands[replies.length]}"`);
      if (line.startsWith('=')) replies.push(line.slice(1).trim());
    }
    return replies;
  }
}
