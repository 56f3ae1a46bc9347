import type { Appraisal, Finding, FoundProblem, GameScan } from '../findings/finding.ts';
import { estimateMistake, proveMistake, turnedStones, withProblem } from '../findings/prove.ts';
import { turnsOf, type Turn } from '../findings/turns.ts';
import type { GameNode } from '../record/tree.ts';
import { lossOf, type Analyses, type Analysis } from './analysis.ts';

/** A move that loses this many points is a mistake worth a mark. */
const LARGE_LOSS = 5;
/** In a decided game the lead wanders, so a loss that turns no stones must also be this share of it. */
const LEAD_SHARE = 0.25;
/** KataGo contradicts a mark of ours if it finds that the move lost less than this. */
const LEAST_LOSS = 2;
/** Fewer visits see too little of a fight to blame a move, or to clear one. */
const TRUSTED_VISITS = 16;
/** Fewer stones change hands in many a move that is about something else. */
const LEAST_GROUP = 3;
/** A proof is worth more than a number, so it stands for its fight if it cost this share of the worst move there. */
const PROOF_SHARE = 0.5;
/** More would crowd the story. Each move's loss is still shown with the move. */
const MOST_ESTIMATES = 10;

const appraisalOf = ({ lead, ownership, candidates }: Analysis): Appraisal => ({
  lead,
  ownership: ownership.map((owner) => Math.round(100 * owner)),
  best: candidates.map(({ point }) => point),
});

/** KataGo's best move, and those within a point of it. */
function answersOf({ colour, point: played }: Turn, { candidates }: Analysis): number[] {
  const isAsGood = ({ lead }: { lead: number }): boolean => colour * (candidates[0].lead - lead) <= 1;
  return candidates.filter((each) => each.point !== played && isAsGood(each)).map(({ point }) => point);
}

/** The reader's proof, if it is of what KataGo saw: the same move, or most of the stones. Else KataGo's judgement. */
function blame(turn: Turn, before: Analysis, after: Analysis, stake: number): Finding {
  const stones = turnedStones(turn, appraisalOf(before), appraisalOf(after));
  const best = answersOf(turn, before);
  const proof = stones.length > 0 ? proveMistake(turn, { stones, stake, best }) : null;
  const isSameMove = before.candidates.some(({ point }) => proof?.answers.includes(point));
  if (proof && (isSameMove || 2 * proof.stones.length >= stones.length)) return proof;
  const estimate = estimateMistake(turn, { stones: stones.length >= LEAST_GROUP ? stones : [], stake, best });
  return { ...estimate, line: before.candidates.at(0)?.line ?? [], network: before.network };
}

/** The same player, and the same stones or the same move left unplayed. */
const isSameFight = (a: Finding, b: Finding): boolean =>
  a.colour === b.colour &&
  (a.stones.some((stone) => b.stones.includes(stone)) ||
    (a.answers.length > 0 && a.answers[0] === b.answers[0]));

const weightOf = ({ stake, proved }: Finding): number => (proved ? stake / PROOF_SHARE : stake);

/**
 * A game's marks, given KataGo's review of its main line and our own scan. Each large loss is put to the reader. Our
 * own marks take KataGo's stake, and go if it contradicts them. Each player keeps one mark for each fight. `visits` is the
 * depth that the user asked for, which is trusted however low it is.
 */
export function explainLosses(
  root: GameNode,
  own: GameScan,
  analyses: Analyses,
  visits = Infinity,
): GameScan {
  if (analyses.every((analysis) => !analysis)) return own;
  const turns = turnsOf(root);
  const trusted = Math.min(TRUSTED_VISITS, visits);
  const marks = turns.flatMap((turn): (Finding | FoundProblem)[] => {
    const ours = own.findings.filter(({ move }) => move === turn.number);
    const [before, after] = [analyses[turn.number - 1], analyses[turn.number]];
    const loss = lossOf(turn, before, after);
    if (!before || !after || loss === null || Math.min(before.visits, after.visits) < trusted) return ours;
    const stake = Math.round(loss);
    const upheld = loss < LEAST_LOSS ? [] : ours.map((mark) => ({ ...mark, stake }));
    if (loss < LARGE_LOSS || upheld.some(({ proved }) => proved)) return upheld;
    const mark = blame(turn, before, after, stake);
    return mark.stones.length > 0 || loss >= LEAD_SHARE * Math.abs(before.lead) ? [mark] : upheld;
  });

  const kept: typeof marks = [];
  for (const mark of marks.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    const hasRoom = mark.proved || kept.filter(({ proved }) => !proved).length < MOST_ESTIMATES;
    if (hasRoom && !kept.some((other) => isSameFight(mark, other))) kept.push(mark);
  }
  const findings = kept.map((mark) => ('id' in mark ? mark : withProblem(turns[mark.move - 1], mark)));
  return { ...own, findings: findings.sort((a, b) => b.stake - a.stake) };
}
