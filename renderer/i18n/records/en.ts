import { RECORD_MESSAGES } from '../../../core/record/message.ts';

export const en = {
  inGame: (game: number, text: string) => `Game ${game}: ${text}`,
  inProblem: (problem: number, text: string) => `Problem ${problem}: ${text}`,
  faults: RECORD_MESSAGES,
};

export type Messages = typeof en;
