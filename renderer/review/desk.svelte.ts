import { opposite } from '../../core/board/colour.ts';
import { PASS, type Point } from '../../core/board/point.ts';
import { play } from '../../core/board/rules.ts';
import { tellEnding, tellStory, type Fact } from '../../core/commentary/story.ts';
import { figureOf } from '../../core/problem/figure.ts';
import { activeLine, changeVariation, endTrial, isInTrial } from '../../core/record/cursor.ts';
import type { Line } from '../../core/record/line.ts';
import { toggleSign, type Pen } from '../../core/record/markup.ts';
import type { GameNode } from '../../core/record/tree.ts';
import type { Dealt } from '../../core/study/views.ts';
import { scoreOf, tallyOf, type Score } from '../../core/terrain/score.ts';
import { scoringAt } from '../../core/terrain/scoring.ts';
import type { Group } from '../../core/terrain/terrain.ts';
import type { KeyMap } from '../app/keys.ts';
import { reportFault } from '../app/report.ts';
import { call } from '../backend/client.ts';
import { common } from '../i18n/common/index.ts';
import { m } from '../i18n/review/index.ts';
import { Opinion } from '../katago/opinion.svelte.ts';
import type { Sought } from '../library/sought.ts';
import { now } from '../app/now.ts';
import { announce } from '../ui/announce.ts';
import { toast } from '../ui/toast.svelte.ts';
import type { Atlas } from './atlas.svelte.ts';
import type { OpenGame } from './game.svelte.ts';
import { heightsOf } from './graph.ts';
import { Inquiry } from './inquiry.svelte.ts';
import { Mistakes, type PlacedFinding } from './mistakes.svelte.ts';
import { followGame, type MappedPosition } from './scene.svelte.ts';
import { view } from './view.svelte.ts';
import { describeMistake, nameOfPoint, type NumberedLine } from './wording.ts';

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

export const TABS = ['story', 'katago', 'terrain', 'notes', 'score', 'search'] as const;
export type Tab = (typeof TABS)[number];

/** What the parts of the screen share, and what a click on the board means. Made while a component mounts. */
export class Desk {
  readonly game: OpenGame;
  readonly playback: Playback;
  readonly inquiry: Inquiry;
  readonly mistakes: Mistakes;
  readonly opinion: Opinion;
  readonly #following: ReturnType<typeof followGame>;

  tab = $state<Tab>('story');
  pen = $state<Pen | null>(null);
  /** It stays as it was drawn while the game moves on, to show how play went on from it. */
  sought = $state.raw<Sought | null>(null);
  isEditingInfo = $state(false);
  /** The turning point that is being drilled, which has the whole screen meanwhile. */
  rehearsal = $state.raw<{ readonly dealt: Dealt; readonly move: number } | null>(null);
  /** The position at which a turning point's line is shown. */
  #lineAt = $state.raw<GameNode | null>(null);
  #hovered = $state.raw<{ readonly point: Point | null; readonly node: GameNode } | null>(null);

  constructor(game: OpenGame) {
    this.game = game;
    this.#following = followGame(game);
    this.playback = new Playback(game);
    this.inquiry = new Inquiry(game, () => this.scene);
    this.mistakes = new Mistakes(game);
    this.opinion = new Opinion(game);
  }

  get atlas(): Atlas {
    return this.#following.atlas;
  }

  get scene(): MappedPosition {
    return this.#following.scene;
  }

  /** The mistake that comes next, unless something else has the board. */
  get mistake(): PlacedFinding | undefined {
    const { step, cursor } = this.scene;
    const isFree = !cursor.trial && !this.inquiry.answer && this.tab === 'story';
    return isFree ? this.mistakes.at(step.node) : undefined;
  }

  get showsLine(): boolean {
    return this.mistake?.node === this.#lineAt;
  }

  readonly diagram: NumberedLine | null = $derived.by(() => {
    const { mistake, inquiry, scene } = this;
    const shown =
      inquiry.answer?.kind === 'status'
        ? inquiry.answer.status.lines.at(inquiry.answer.shown)
        : mistake && this.showsLine && { toPlay: mistake.colour, line: mistake.line };
    if (!shown) return null;
    return { ...shown, figure: figureOf({ position: scene.position, toPlay: shown.toPlay }, shown.line) };
  });

  readonly #line = $derived.by(() => this.game.cursor.line);

  /** Black's lead at each step of the line that is followed, where it is known yet. */
  readonly leads: readonly (number | null)[] = $derived.by(() => this.#leadsOf(this.#line));

  /** The same as the graph draws it, as far as it is known. */
  readonly curve: readonly number[] = $derived.by(() => this.#curveOf(this.#line));

  readonly areLeadsKataGos: boolean = $derived.by(() => this.opinion.leadsOf(this.#line) !== null);

  /** Only its first sentence, until the main line has been mapped and scanned. */
  readonly story: readonly Fact[] | null = $derived.by(() => {
    const { mistakes, game, atlas } = this;
    const line = mistakes.mainLine;
    if (game.id === null || game.isRecording || line.last === 0 || !mistakes.isMeKnown) return null;
    if (mistakes.isScanning || mistakes.error || this.#leadsOf(line).includes(null))
      return [tellEnding(game.info.result, mistakes.me)];
    const leads = this.#curveOf(line);
    const deadAt = (index: number): readonly Group[] => atlas.deadAt(line.nodes[index]);
    return tellStory({
      line,
      leads,
      deadAt,
      result: game.info.result,
      mistakes: mistakes.all,
      me: mistakes.me,
    });
  });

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

  /** The lead to be read out at a step of the line that is followed. An estimate has no fractions worth telling. */
  leadAt(index: number): number | null {
    const lead = this.leads.at(index) ?? null;
    if (lead === null || this.areLeadsKataGos || index === this.#line.last) return lead;
    return Math.round(this.curve[index]);
  }

  stepBy(steps: number): void {
    this.playback.isPlaying = false;
    this.game.stepBy(steps);
  }

  /** Goes to the position before a mistake. */
  show(mistake: PlacedFinding | undefined): void {
    if (!mistake) return;
    this.playback.isPlaying = false;
    this.inquiry.dismiss();
    this.tab = 'story';
    this.mistakes.goBefore(mistake.move);
    announce(describeMistake(this.mistakes.mainLine.positionAt(mistake.index), mistake));
  }

  toggleLine(): void {
    const { mistake } = this;
    this.#lineAt = mistake && mistake.line.length > 1 && !this.showsLine ? mistake.node : null;
  }

  /** Makes a trial of the diagram's line. */
  stepThrough(): void {
    if (!this.diagram) return;
    const { toPlay, line } = this.diagram;
    this.game.tryLine(line.map((point, i) => ({ point, colour: i % 2 === 0 ? toPlay : opposite(toPlay) })));
    this.inquiry.dismiss();
  }

  async rehearse(): Promise<void> {
    const { mistake } = this;
    if (!mistake?.isDrill) return;
    try {
      const request = { set: 'one', problem: mistake.problem } as const;
      const { dealt } = await call('study.deal', { now: now(), request, seen: [], solved: 0 });
      if (dealt) this.rehearsal = { dealt, move: mistake.move };
    } catch (error) {
      reportFault(error);
    }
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
    else if (this.scene.position.cells[point]) void this.inquiry.askStatus(point);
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
    else if (this.showsLine) this.toggleLine();
    else if (this.sought) this.sought = null;
    else if (this.game.cursor.trial) this.game.cursor = endTrial(this.game.cursor);
    else if (this.pen) this.pen = null;
    else return false;
    return true;
  }

  #curveOf(line: Line): number[] {
    return this.opinion.leadsOf(line)?.map((lead) => lead ?? 0) ?? heightsOf(this.#leadsOf(line));
  }

  #leadsOf(line: Line): (number | null)[] {
    return this.opinion.leadsOf(line) ?? this.atlas.leadsOf(line, this.game.info);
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
    '[': () => desk.show(desk.mistakes.next(-1)),
    ']': () => desk.show(desk.mistakes.next(1)),
    s: () => desk.toggleLine(),
    d: () => void desk.rehearse(),
    k: () => game.keep(),
    p: pausing(() => desk.play(PASS)),
    'Mod+z': pausing(() => game.undo()),
    'Mod+Shift+z': pausing(() => game.redo()),
    'Mod+y': pausing(() => game.redo()),
  };
}
