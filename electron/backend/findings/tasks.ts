import type { GameScan } from '../../../core/problem/findings/finding.ts';
import { scanRecord } from '../../../core/problem/findings/scan.ts';
import { parseSgf } from '../../../core/record/sgf.ts';

export const findingsTasks = {
  scanGame: ({ sgf }: { readonly sgf: string }): GameScan => scanRecord(parseSgf(sgf).records[0]),
};
