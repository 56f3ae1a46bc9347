import { Board } from '../../board/board.ts';
import { BLACK, EMPTY, opposite, parseColour } from '../../board/colour.ts';
import { makeDiagram } from '../../board/diagram.ts';
import { isValidSize, parseVertex, PASS, type Point, type Size } from '../../board/point.ts';
import { emptyPosition, type Move, type Position } from '../../board/position.ts';
import { Fault } from '../../fault.ts';
import { DEFAULT_SIZE, positionAt } from '../../record/replay.ts';
import type { GameNode } from '../../record/tree.ts';
import { lifeQuestion } from '../life/enclose.ts';
import { LifeReader } from '../life/reader.ts';
import type { Effort, Goal, Question } from '../question.ts';
import {
  codeAfter,
  codeAndMove,
  owlCodeAfter,
  owlCodeAndMove,
  raceCodesAndMove,
  type Reader,
} from './answers.ts';

/** The board of a GTP session: a starting position, and the moves since, which `undo` takes back. */
class GtpGame {
  readonly #start: Position;
  readonly #moves: Move[] = [];
  readonly #board: Board;
  #position: Position | null = null;

  constructor(start: Position) {
    this.#start = start;
    this.#board = new Board(start).load(start);
  }

  static empty(size: Size): GtpGame {
    return new GtpGame(emptyPosition(size));
  }

  get size(): Size {
    return this.#board;
  }

  get position(): Position {
    return (this.#position ??= this.#board.toPosition());
  }

  /** Returns false, and changes nothing, if the move is illegal. */
  play(move: Move): boolean {
    this.#position = null;
    const isLegal = this.#board.play(move.colour, move.point) === null;
    if (isLegal) this.#moves.push(move);
    else this.#replay();
    return isLegal;
  }

  /** Returns false if there is no move to take back. */
  undo(): boolean {
    if (!this.#moves.pop()) return false;
    this.#position = null;
    this.#replay();
    return true;
  }

  #replay(): void {
    this.#board.load(this.#start);
    for (const { colour, point } of this.#moves) this.#board.play(colour, point);
  }
}

export interface SessionOptions {
  readonly version: string;
  /** For captures. Life and death has one reader, which reads with this effort. */
  readonly reader: Reader;
  readonly effort: Effort;
  /** The first record in a file. Throws a `Fault` that says why there is none. */
  readonly load: (file: string) => GameNode;
}

interface Command {
  /** Its arguments, of which those in brackets may be left out. */
  readonly takes: readonly string[];
  readonly run: (...args: string[]) => string | undefined;
}

const failure = (message: string): Fault => new Fault('gtp', message);

function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw failure('syntax error: expected a whole number');
  return Number(text);
}

/** One conversation in version 2 of the Go Text Protocol: a line in, a reply out. */
export class Session {
  hasQuit = false;
  readonly #options: SessionOptions;
  #game = GtpGame.empty(DEFAULT_SIZE);

  readonly #commands: ReadonlyMap<string, Command> = new Map<string, Command>([
    ['protocol_version', { takes: [], run: () => '2' }],
    ['name', { takes: [], run: () => 'Sakiyomi' }],
    ['version', { takes: [], run: () => this.#options.version }],
    ['known_command', { takes: ['NAME'], run: (name) => String(this.#commands.has(name)) }],
    ['list_commands', { takes: [], run: () => [...this.#commands.keys()].join('\n') }],
    ['quit', { takes: [], run: () => void (this.hasQuit = true) }],
    ['boardsize', { takes: ['SIZE'], run: (size) => this.#resize(parseCount(size)) }],
    ['clear_board', { takes: [], run: () => void (this.#game = GtpGame.empty(this.#game.size)) }],
    ['komi', { takes: ['POINTS'], run: (komi) => this.#checkKomi(komi) }],
    ['play', { takes: ['COLOUR', 'MOVE'], run: (colour, move) => this.#play(colour, move) }],
    ['undo', { takes: [], run: () => this.#undo() }],
    ['loadsgf', { takes: ['FILE', '[MOVE]'], run: (file, move) => this.#load(file, move) }],
    ['showboard', { takes: [], run: () => `\n${makeDiagram(this.#game.position, { coordinates: true })}` }],
    ['attack', { takes: ['STONE'], run: (stone) => this.#ask('capture', stone) }],
    ['defend', { takes: ['STONE'], run: (stone) => this.#ask('escape', stone) }],
    ['does_attack', { takes: ['MOVE', 'STONE'], run: (move, stone) => this.#try('capture', move, stone) }],
    ['does_defend', { takes: ['MOVE', 'STONE'], run: (move, stone) => this.#try('escape', move, stone) }],
    ['owl_attack', { takes: ['STONE'], run: (stone) => owlCodeAndMove(this.#group('capture', stone)) }],
    ['owl_defend', { takes: ['STONE'], run: (stone) => owlCodeAndMove(this.#group('escape', stone)) }],
    [
      'owl_does_attack',
      { takes: ['MOVE', 'STONE'], run: (move, stone) => this.#tryOn('capture', move, stone) },
    ],
    [
      'owl_does_defend',
      { takes: ['MOVE', 'STONE'], run: (move, stone) => this.#tryOn('escape', move, stone) },
    ],
    ['analyze_semeai', { takes: ['STONE', 'STONE'], run: (own, other) => this.#race(own, other) }],
  ]);

  constructor(options: SessionOptions) {
    this.#options = options;
  }

  /** The whole reply to a line, or nothing for a blank line or a comment. */
  answer(line: string): string {
    const words = line.replace(/#.*|[^\P{Cc}\t]/gsu, '').match(/\S+/g);
    if (!words) return '';
    const id = /^\d+$/.test(words[0]) ? words.shift() : '';
    const [name, ...args] = words;
    try {
      return `=${id} ${this.#run(name, args) ?? ''}\n\n`;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return `?${id} ${error.message.replace(/\p{Cc}+/gu, ' ')}\n\n`;
    }
  }

  #run(name: string, args: string[]): string | undefined {
    const command = this.#commands.get(name);
    if (!command) throw failure('unknown command');
    const { takes, run } = command;
    if (args.length > takes.length || takes[args.length]?.startsWith('[') === false) {
      throw failure(`syntax error: expected ${[name, ...takes].join(' ')}`);
    }
    return run(...args);
  }

  #resize(side: number): undefined {
    const size = { width: side, height: side };
    if (!isValidSize(size)) throw failure('unacceptable size');
    this.#game = GtpGame.empty(size);
  }

  /** Controllers always send the komi, though no capture depends on it. */
  #checkKomi(komi: string): undefined {
    if (!Number.isFinite(Number(komi))) throw failure('syntax error: expected a number');
  }

  #play(colourName: string, vertex: string): undefined {
    const colour = parseColour(colourName);
    if (colour === null) throw failure('syntax error: expected black or white');
    if (!this.#game.play({ colour, point: this.#parsePoint(vertex) })) throw failure('illegal move');
  }

  #undo(): undefined {
    if (!this.#game.undo()) throw failure('cannot undo');
  }

  /** In GTP the number is that of the next move, so one move fewer is played. */
  #load(file: string, next?: string): string {
    const moves = next === undefined ? Infinity : Math.max(0, parseCount(next) - 1);
    const { position, toPlay } = positionAt(this.#options.load(file), moves);
    this.#game = new GtpGame(position);
    return toPlay === BLACK ? 'black' : 'white';
  }

  #ask(goal: Goal, stone: string): string {
    return codeAndMove(this.#options.reader, this.#question(goal, stone));
  }

  #try(goal: Goal, move: string, stone: string): string {
    return String(codeAfter(this.#options.reader, this.#question(goal, stone), this.#parsePoint(move)));
  }

  #tryOn(goal: Goal, move: string, stone: string): string {
    return String(owlCodeAfter(this.#group(goal, stone), this.#parsePoint(move)));
  }

  #race(own: string, other: string): string {
    const [first, second] = [this.#question('escape', own), this.#question('capture', other)];
    if (first.toPlay !== second.toPlay) throw failure('the two stones must differ in colour');
    return raceCodesAndMove(this.#group('escape', own), this.#group('capture', other));
  }

  #group(goal: Goal, stone: string): LifeReader {
    const question = lifeQuestion(this.#question(goal, stone));
    if (!question) throw failure('unknown: the group is too open to read');
    return new LifeReader(question, this.#options.effort);
  }

  #question(goal: Goal, stone: string): Question {
    const { position } = this.#game;
    const target = this.#parsePoint(stone);
    const owner = target === PASS ? EMPTY : position.cells[target];
    if (owner === EMPTY) throw failure('vertex must not be empty');
    return { position, toPlay: goal === 'escape' ? owner : opposite(owner), targets: [target] };
  }

  #parsePoint(vertex: string): Point {
    const point = parseVertex(this.#game.size, vertex);
    if (point === null) throw failure('invalid coordinate');
    return point;
  }
}
