import type { Point, Size } from '../../core/board/point.ts';
import type { Move } from '../../core/board/position.ts';
import { makeFaultData } from '../../core/fault.ts';
import { mergeChanges } from '../../core/library/changes.ts';
import type { SavedGame } from '../../core/library/game.ts';
import { stonesKey } from '../../core/library/notes.ts';
import {
  activeLine,
  cursorAfterChange,
  cursorAt,
  goTo,
  isInTrial,
  pathOf,
  tryMove,
  type Cursor,
} from '../../core/record/cursor.ts';
import {
  keepTrial,
  promote,
  removeBranch,
  restorerOf,
  setComment,
  type Patch,
} from '../../core/record/edit.ts';
import { History } from '../../core/record/history.ts';
import { gameInfo, type GameInfo } from '../../core/record/info.ts';
import { layOutTree, type TreeLayout } from '../../core/record/layout.ts';
import type { Step } from '../../core/record/line.ts';
import { makeSgf, parseSgf } from '../../core/record/sgf.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { bearsOn, movesTo, overrule, type Ruling } from '../../core/terrain/rulings.ts';
import type { Group } from '../../core/terrain/terrain.ts';
import { call } from '../backend/client.ts';
import { Saver } from './saver.svelte.ts';

export interface StoredGame {
  readonly id: number;
  readonly revision: number;
  /** The name of the file that it came from. */
  readonly source: string | null;
  readonly rulings: readonly Ruling[];
}

/** A cursor is only made once its edit is done, because its line must run through the tree as it then is. */
type Place = () => Cursor;

/** A pause in typing this long saves the comment. */
const TYPING_PAUSE_MS = 300;

/** The game that is being reviewed: the place in it, and its edits, which are saved as they are made. */
export class OpenGame {
  cursor: Cursor;
  /** Whether a move goes straight into the record's main line, rather than into a trial. */
  isRecording: boolean;
  readonly saver = new Saver(() => this.#store());

  /** Null until a new game is first saved. */
  #stored: Omit<StoredGame, 'rulings'> | null;
  #rulings: readonly Ruling[];
  /** The record as it is stored, against which changes made elsewhere are told from the user's. */
  #storedSgf: string;
  #isSaving = false;
  #history = new History<Place>();
  readonly #unsaved = { record: false, rulings: false };
  // The tree is changed in place, so these count its edits for whatever is derived from it.
  #edits = $state(0);
  #reshapings = $state(0);

  constructor(cursor: Cursor, stored: StoredGame | null) {
    this.cursor = $state.raw(cursor);
    this.isRecording = $state(stored === null);
    this.#stored = $state.raw(stored);
    this.#storedSgf = makeSgf([cursor.line.nodes[0]]);
    this.#rulings = $state.raw(stored?.rulings ?? []);
  }

  readonly root: GameNode = $derived.by(() => this.cursor.line.nodes[0]);
  readonly step: Step = $derived.by(() => activeLine(this.cursor).steps[this.cursor.index]);
  readonly info: GameInfo = $derived.by(() => gameInfo(this.edited(this.root)));
  readonly layout: TreeLayout = $derived.by(() => {
    void this.#reshapings;
    return layOutTree(this.root);
  });

  get size(): Size {
    return this.cursor.line.size;
  }

  get id(): number | null {
    return this.#stored?.id ?? null;
  }

  get source(): string | null {
    return this.#stored?.source ?? null;
  }

  get rulings(): readonly Ruling[] {
    return this.#rulings;
  }

  /** Whether any ruling is of the game itself or of the line that is shown. */
  get hasRulingsHere(): boolean {
    return this.#rulings.some((ruling) => bearsOn(ruling, this.#moves));
  }

  get #moves(): Point[] {
    return movesTo(activeLine(this.cursor), this.cursor.index);
  }

  get isOnMainLine(): boolean {
    return this.layout.branchOf.get(this.step.node)?.row === 0;
  }

  get isAtEnd(): boolean {
    return this.cursor.index === activeLine(this.cursor).last;
  }

  get canUndo(): boolean {
    return this.edited(this.#history).canUndo;
  }

  get canRedo(): boolean {
    return this.edited(this.#history).canRedo;
  }

  /** Hands back its argument, and has the caller's derived state follow the edits. */
  edited<Value>(value: Value): Value {
    void this.#edits;
    return value;
  }

  go(index: number): void {
    this.cursor = goTo(this.cursor, index);
  }

  stepBy(steps: number): void {
    this.go(this.cursor.index + steps);
  }

  play(move: Move): void {
    const before = this.cursor;
    this.cursor = tryMove(before, move);
    const { trial } = this.cursor;
    if (!this.isRecording || !trial) return;
    const path = trial.line.nodes;
    // The new move is not in the tree yet, and `promote` puts it there.
    this.#reshape(promote(path), () => cursorAt(path), before);
  }

  /** Starts a trial of the moves, and stands at its first, or else where it leaves the record. */
  tryLine(moves: readonly Move[]): void {
    const tried = moves.reduce(tryMove, this.cursor);
    this.cursor = goTo(tried, Math.max(this.cursor.index + 1, tried.trial?.anchor ?? 0));
  }

  keep(): void {
    const { trial, index } = this.cursor;
    if (trial) this.#reshape(keepTrial(trial), () => goTo(cursorAt(trial.line.nodes), index));
  }

  /** Deletes the move at the cursor and all that follows it. Returns what puts it back, whatever is edited meanwhile. */
  remove(): () => void {
    const { root } = this;
    const path = pathOf(this.cursor);
    const restore = restorerOf(path);
    if (!isInTrial(this.cursor)) this.#reshape(removeBranch(path), () => cursorAt(path.slice(0, -1)));
    return () => {
      if (this.root === root) this.#reshape(restore(), () => cursorAt(path));
    };
  }

  promote(): void {
    const { line, trial, index } = this.cursor;
    if (!trial) this.#reshape(promote(line.nodes), () => goTo(cursorAt(line.nodes), index));
  }

  /** Puts another record in the place of this one, as an edit that can be undone. */
  replace(root: GameNode): void {
    const { cursor } = this;
    const after = (): Cursor => cursorAt([root]);
    this.#history.apply({ patches: [], before: () => cursor, after });
    this.#settle(after);
  }

  /** For edits that leave the tree's shape and its positions as they are. */
  annotate(patches: readonly Patch[], run?: GameNode): void {
    if (patches.length === 0) return;
    const { cursor } = this;
    this.#history.apply({ patches, before: () => cursor, after: () => cursor, run });
    this.#changed(run ? TYPING_PAUSE_MS : 0);
  }

  comment(text: string): void {
    this.annotate(setComment(this.step.node, text), this.step.node);
  }

  undo(): void {
    this.#settle(this.#history.undo());
  }

  redo(): void {
    this.#settle(this.#history.redo());
  }

  overrule(group: Group): void {
    this.setRulings(overrule(this.#rulings, group, this.#moves, this.isOnMainLine));
  }

  setRulings(rulings: readonly Ruling[]): void {
    this.#rulings = rulings;
    this.#unsaved.rulings = true;
    this.saver.changed();
  }

  /** Takes in what was changed elsewhere, such as the new moves of a watched file, and keeps the user's edits. */
  async catchUp(): Promise<void> {
    const stored = this.#stored;
    if (!stored) return;
    const { sgf, revision } = await call('library.game', { id: stored.id });
    if (this.#isSaving || this.#stored !== stored || revision === stored.revision) return;
    const { root, size } = this;
    const start = (): string => `${root.properties.SZ} ${stonesKey(size, root.properties)}`;
    const [startBefore, wasOnMainLine] = [start(), this.isOnMainLine];
    mergeChanges(parseSgf(this.#storedSgf).records[0], root, parseSgf(sgf).records[0]);
    // With other stones to start from, nothing that is known of the nodes still holds.
    if (start() !== startBefore) this.cursor = cursorAt(parseSgf(makeSgf([root])).records);
    else this.cursor = cursorAfterChange(this.cursor, wasOnMainLine);
    [this.#stored, this.#storedSgf] = [{ ...stored, revision }, sgf];
    // Undoing an earlier edit would put its nodes back as they were, without the new moves.
    this.#history = new History();
    this.#edits++;
    this.#reshapings++;
  }

  /** The way out when the stored game is gone. */
  saveAsNew(): void {
    this.#stored = null;
    this.setRulings(this.#rulings);
  }

  #reshape(patches: readonly Patch[], after: Place, before = this.cursor): void {
    if (patches.length === 0) return;
    this.#history.apply({ patches, before: () => before, after });
    this.#settle(after);
  }

  #settle(place: Place | null): void {
    if (!place) return;
    this.cursor = place();
    this.#reshapings++;
    this.#changed(0);
  }

  #changed(delayMs: number): void {
    this.#edits++;
    this.#unsaved.record = true;
    this.saver.changed(delayMs);
  }

  /** Null if the stored game has changed since it was last seen. */
  async #save(stored: SavedGame | null, sgf: string): Promise<SavedGame | null> {
    this.#isSaving = true;
    try {
      if (!stored) return await call('library.create', { sgf });
      return await call('library.save', { id: stored.id, revision: stored.revision, sgf });
    } catch (error) {
      if (makeFaultData(error).code === 'library.changed') return null;
      throw error;
    } finally {
      this.#isSaving = false;
    }
  }

  async #store(): Promise<void> {
    const [edits, rulings] = [this.#edits, this.#rulings];
    let stored = this.#stored;
    if (!stored || this.#unsaved.record) {
      const sgf = makeSgf([this.root]);
      const saved = await this.#save(stored, sgf);
      if (!saved) return this.catchUp().then(() => this.#store());
      this.#storedSgf = sgf;
      this.#stored = stored = { source: null, ...stored, ...saved };
      this.#unsaved.record = edits !== this.#edits;
    }
    if (this.#unsaved.rulings) {
      await call('review.setRulings', { game: stored.id, rulings });
      this.#unsaved.rulings = rulings !== this.#rulings;
    }
  }
}
