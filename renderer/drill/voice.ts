import { PASS, type Point } from '../../core/board/point.ts';
import type { Question } from '../../core/reader/question.ts';
import { momentAfter } from '../../core/drill/task.ts';
import { playStoneSound } from '../board/sound.ts';
import { announce } from '../ui/announce.ts';
import { moveSentence } from './wording.ts';

/** Lets the last of the moves be heard: its click, and unless it is one of many, its name. */
export function voiceMove(start: Question, moves: readonly Point[], isSpoken = true): void {
  const sentence = moveSentence(start, moves);
  if (sentence === null) return;
  if (moves.at(-1) !== PASS) playStoneSound(momentAfter(start, moves).captured.length);
  if (isSpoken) announce(sentence);
}
