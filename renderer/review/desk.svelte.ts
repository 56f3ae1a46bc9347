import { PASS, type Point } from '../../core/board/point.ts';
import { play } from '../../core/board/rules.ts';
import { activeLine, changeVariation, endTrial, isInTrial } from '../../core/record/cursor.ts';
import { toggleSign, type Pen } from '../../core/record/markup.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { scoreOf, tallyOf, type Score } from '../../core/terrain/score.ts';
import { scoringAt } from '../../core/terrain/scoring.ts';
import type { KeyMap } from '../app/keys.ts';
import { common } from '../i18n/common/index.ts';
import { m } from '../i18n/review/index.ts';
import type { Sought } from '../library/sought.ts';
import { announce } from '../ui/announce.ts';
import { toast } from '../ui/toast.svelte.ts';
import type { Atlas } from './atlas.svelte.ts';
import type { OpenGame } from './game.svelte.ts';
import { Inquiry } from './inquiry.svelte.ts';
import { Misses, type PlacedMiss } from './misses.svelte.ts';
import { followGame, type Scene } from './scene.svelte.ts';
import { view } from './view.svelte.ts';
import { nameOfPoint } from './wording.ts';

/** Plays a game back at the chosen speed, while the component that made it is mounted. */
export class Playback {
  isPlaying = $state(false);
  readonly #game: OpenGame;

  constructor(game: OpenGame) {
    this.#game = game;
    $effect(() => {
      if (!this.isPlaying) return;
      const timer = setInterval(() => this.#advance(), 1000 / view.speed);
      return () => clearInterval(timer);
    });
  }

  /** At the end, it starts again from the beginning. */
  toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (!this.isPlaying) return;
    if (this.#game.isAtEnd) this.#game.go(this.#game.cursor.trial?.anchor ?? 0);
    else this.#advance();
  }

  #advance(): void {
    this.#game.stepBy(1);
    if (this.#game.isAtEnd) this.isPlaying = false;
  }
}

export const TABS = ['notes', 'score', 'search'] as const;
export type Tab = (typeof TABS)[number];

/** What the parts of the screen share, and what a click on the board means. Made while a component mounts. */
export class Desk {
  readonly game: OpenGame;
  readonly playback: Playback;
  readonly inquiry: Inquiry;
  readonly misses: Misses;
  readonly #following: ReturnType<typeof followGame>;

  tab = $state<Tab>('notes');
  pen = $state<Pen | null>(null);
  /** It stays as it was drawn while the game moves on, to show how play went on from it. */
  sought = $state.raw<Sought | null>(null);
  isEditingInfo = $state(false);
  #hovered = $state.raw<{ readonly point: Point | null; readonly node: GameNode } | null>(null);

  constructor(game: OpenGame) {
    this.game = game;
    this.#following = followGame(game);
    this.playback = new Playback(game);
    this.inquiry = new Inquiry(game, () => this.scene);
    this.misses = new Misses(game);
  }

  get atlas(): Atlas {
    return this.#following.atlas;
  }

  get scene(): Scene {
    return this.#following.scene;
  }

  /** The mistake that comes next, unless something else has the board. */
  get miss(): PlacedMiss | undefined {
    const { step, cursor } = this.scene;
    const isFree = !cursor.trial && !this.inquiry.answer && this.tab === 'notes';
    return isFree ? this.misses.at(step.node) : undefined;
  }

  /** Counted as the game's rules count. */
  readonly score: Score | null = $derived.by(() => {
    const { terrain, step } = this.scene;
    return terrain && scoreOf(tallyOf(terrain), scoringAt(this.game.info, step));
  });

  /** What a click does. A trial cannot be marked up, since it is no part of the record. */
  get tool(): Pen | 'play' | 'score' {
    if (this.tab === 'score') return 'score';
    return (this.tab === 'notes' && !isInTrial(this.game.cursor) && this.pen) || 'play';
  }

  /** The index of the living group that the user is pointing at. A stone that arrives under the pointer is not. */
  readonly hoveredGroup: number | null = $derived.by(() => {
    const { terrain, position, step } = this.scene;
    const point = this.#hovered?.node === step.node ? this.#hovered.point : null;
    if (!terrain || point === null || this.tool === 'score' || this.inquiry.answer) return null;
    return position.cells[point] && !terrain.dead.includes(point) ? terrain.groupOf[point] : null;
  });

  stepBy(steps: number): void {
    this.playback.isPlaying = false;
    this.game.stepBy(steps);
  }

  seek(sought: Sought | null): void {
    this.sought = sought;
    if (sought) this.tab = 'search';
  }

  hover(point: Point | null): void {
    this.#hovered = { point, node: this.scene.step.node };
  }

  choose(point: Point): void {
    const { game, tool } = this;
    this.playback.isPlaying = false;
    if (tool === 'score') this.#overrule(point);
    else if (tool !== 'play') game.annotate(toggleSign(game.size, game.step.node, point, tool));
    else if (this.scene.position.cells[point]) void this.inquiry.askFate(point);
    else this.play(point);
  }

  /** Plays a move or a pass for the side whose turn it is, or says why not. */
  play(point: Point): void {
    const { cursor, step } = this.game;
    const outcome = play(activeLine(cursor).positionAt(cursor.index), step.toPlay, point);
    if (!outcome.legal) return toast(m.move.illegal[outcome.violation], { tone: 'warn' });
    this.game.play({ colour: step.toPlay, point });
  }

  get canRemove(): boolean {
    return this.game.cursor.index > 0 && !isInTrial(this.game.cursor);
  }

  remove(): void {
    if (!this.canRemove) return;
    const restore = this.game.remove();
    toast(m.menu.removed, { action: { label: common.undo, onselect: restore } });
  }

  /** Puts away the topmost thing that is open. Returns false if there was none. */
  escape(): boolean {
    if (this.inquiry.answer) this.inquiry.dismiss();
    else if (this.sought) this.sought = null;
    else if (this.game.cursor.trial) this.game.cursor = endTrial(this.game.cursor);
    else if (this.pen) this.pen = null;
    else return false;
    return true;
  }

  #overrule(point: Point): void {
    const { terrain, position } = this.scene;
    const group = terrain?.groups.find(({ stones }) => stones.includes(point));
    if (!group) return;
    this.game.overrule(group);
    announce(m.score.marked(nameOfPoint(position, point), !group.isDead));
  }
}

const PAGE = 10;

export function reviewKeys(desk: Desk): KeyMap {
  const { game, playback } = desk;
  const pausing = (act: () => unknown) => (): void => {
    playback.isPlaying = false;
    act();
  };
  return {
    ArrowLeft: () => desk.stepBy(-1),
    ArrowRight: () => desk.stepBy(1),
    ArrowUp: pausing(() => (game.cursor = changeVariation(game.cursor, -1))),
    ArrowDown: pausing(() => (game.cursor = changeVariation(game.cursor, 1))),
    PageUp: () => desk.stepBy(-PAGE),
    PageDown: () => desk.stepBy(PAGE),
    Home: pausing(() => game.go(0)),
    End: pausing(() => game.go(Infinity)),
    Space: () => playback.toggle(),
    Escape: () => desk.escape(),
    Delete: pausing(() => desk.remove()),
    t: () => void (view.showsTerrain = !view.showsTerrain),
    n: () => void (view.showsNumbers = !view.showsNumbers),
    '[': pausing(() => desk.misses.showNext(-1)),
    ']': pausing(() => desk.misses.showNext(1)),
    k: () => game.keep(),
    p: pausing(() => desk.play(PASS)),
    'Mod+z': pausing(() => game.undo()),
    'Mod+Shift+z': pausing(() => game.redo()),
    'Mod+y': pausing(() => game.redo()),
  };
}
