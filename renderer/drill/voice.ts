import { makeVertex, PASS, type Point } from '../../core/board/point.ts';
import type { Question } from '../../core/capture/question.ts';
import { colourOfMove, momentAfter } from '../../core/problem/judge/task.ts';
import { playStoneSound } from '../board/sound.ts';
import { common } from '../i18n/common/index.ts';
import { m } from '../i18n/drill/index.ts';
import { announce } from '../ui/announce.ts';

/** Lets the last of the moves be heard: its click, and unless it is one of many, its name. */
export function voiceMove(start: Question, moves: readonly Point[], isSpoken = true): void {
  const move = moves.at(-1);
  if (move === undefined) return;
  const { captured } = momentAfter(start, moves);
  const player = common.colour(colourOfMove(start, moves.length - 1));
  if (move !== PASS) playStoneSound(captured.length);
  if (!isSpoken) return;
  announce(
    move === PASS ? m.passes(player) : m.plays(player, makeVertex(start.position, move), captured.length),
  );
}
