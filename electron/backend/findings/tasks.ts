import type { GameScan } from '../../../core/findings/finding.ts';
import { scanRecord } from '../../../core/findings/scan.ts';
import type { KeyedAnalyses } from '../../../core/katago/analysis.ts';
import { explainLosses } from '../../../core/katago/explain.ts';
import { analysesOf } from '../../../core/katago/query.ts';
import { parseSgf } from '../../../core/record/sgf.ts';

export const findingsTasks = {
  /** `known` is whatever KataGo has said of the game. */
  scanGame({ sgf, known }: { readonly sgf: string; readonly known: KeyedAnalyses }): GameScan {
    const [root] = parseSgf(sgf).records;
    return explainLosses(root, scanRecord(root), analysesOf(root, known));
  },
  glanceAtGame: ({ sgf }: { readonly sgf: string }): GameScan =>
    scanRecord(parseSgf(sgf).records[0], { isGlance: true }),
};
