import type { GameScan } from '../../../core/findings/finding.ts';
import { scanRecord } from '../../../core/findings/scan.ts';
import { parseSgf } from '../../../core/record/sgf.ts';

export const findingsTasks = {
  scanGame: ({ sgf }: { readonly sgf: string }): GameScan => scanRecord(parseSgf(sgf).records[0]),
};
