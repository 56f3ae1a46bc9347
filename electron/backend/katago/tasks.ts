import { stopsOf, type Stop } from '../../../core/katago/query.ts';
import { Line } from '../../../core/record/line.ts';
import { mainLine } from '../../../core/record/replay.ts';
import { parseSgf } from '../../../core/record/sgf.ts';

export const katagoTasks = {
  stopsOfGame: ({ sgf }: { readonly sgf: string }): Stop[] =>
    stopsOf(new Line(mainLine(parseSgf(sgf).records[0]))),
};
