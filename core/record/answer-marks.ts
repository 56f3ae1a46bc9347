import { BLACK, opposite, type Colour } from '../board/colour.ts';
import { textOf, type GameNode } from './tree.ts';

/** What a problem's author says of the line that a node is on. */
export interface AnswerMark {
  /** A `variation` is another defence to an answer, and is as right as that answer. */
  readonly says: 'right' | 'wrong' | 'variation';
  /**
   * A `label` is there to mark the line. `prose` uses the word in a sentence, and gives way to a label on the same
   * line. A `score` only says whom the position favours.
   */
  readonly by: 'label' | 'prose' | 'score';
}

const anyOf = (...patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join('|');

/** goproblems takes these out of a comment wherever they stand, even within a word. */
const RIGHT_TOKEN =
  /(?<!COPY|\b(?:B|F|AL|UP|NOT |UPPER[ -]|LOWER[ -]|TOP[ -]|BOTTOM[ -]))RIGHT(?![ -](?:SIDE|CORNER|EDGE|HAND))/;
const TOKENS = new RegExp(anyOf(RIGHT_TOKEN, /CHOICE|FORCE(?![DS])|NOTTHIS/), 'g');
/** The plus of EasyGo and its kin, which may have the comment straight after it. "+3" is a score. */
const PLUS = /^[+＋](?!\s*\d)/;

/** A comment without the marks that problem programs hide from their readers. */
export const shownCommentOf = (node: GameNode): string =>
  (textOf(node, 'C') ?? '').replace(TOKENS, '').replace(PLUS, '').trim();

const CJK_RIGHT = /正[解确確答]|[别別另]解|정답|정해|별해|成功|성공/;
const CJK_WRONG = /失[败敗]|不正[解确確]|不成[功立]|[错錯][误誤]|答[错錯]|間違い|실패|오답/;

/** A label opens the text, after any bracket or number, as in "【正解图】" and "2. Wrong". */
const label = (...patterns: readonly RegExp[]): RegExp =>
  new RegExp(`^[^\\p{L}]*(?:[图圖図]\\s*\\d+[^\\p{L}]*)?(?:${anyOf(...patterns)})`, 'iu');

const RIGHT_LABEL = label(
  // "Correct is A" and "正解はA" point away from their own line.
  /(?:also )?correcte?o?\b(?! (?:\w+ )?(?:is|was|would)\b)/,
  new RegExp(`(?:${CJK_RIGHT.source})(?![图圖図]?[はがへをでとよ在是为為应應见見中的은는이])`),
  /正解で[すし]|정답입니다|정답이[다에]|恭喜|答[对對]|おめでとう|お見事|правильно|верно/,
  /(?:right(?: answer| move)?|yes|good(?: job| work)?|well done|great|excellent|perfect|congratulations|success|solved|solution|answer|you got it|richtig|bravo)(?=\s*(?:[.!,;\d]|[-–—] |$))/,
);
const WRONG_LABEL = label(
  /(?:incorrecte?o?|wrong|fail(?:s|ure|ed)?|not (?:quite )?(?:correct|right)|try again|sorry|oops|falsch|faux|échec)\b/,
  /no(?=\s*(?:[.!,]|$))|неправильно|неверно|残念/,
  CJK_WRONG,
);
const VARIATION_LABEL = label(/variation\b|[变變変]化|변화/);
const TICK = /^[○◯〇◎✓✔]$/;
const CROSS = /^[-－×✕✗✘]$/;

const RIGHT_PROSE = new RegExp(
  anyOf(CJK_RIGHT, /\b(?:that|this)(?:['’]s| is) (?:also |the )*(?:correct|right(?! side)|solution)\b/),
  'i',
);
const WRONG_PROSE = new RegExp(
  anyOf(
    CJK_WRONG,
    /[不非]是?正[解确確]|正解で[はわ]?(?:ない|ありません)|정[답해][이가] 아[니닙]/,
    /\b(?:fails|has failed|is (?:wrong|incorrect|a failure|not correct))\b/,
  ),
  'i',
);
/** A sentence about what might have been, or about another diagram, says nothing of this line. */
const ELSEWHERE =
  /\b(?:if|would|otherwise|instead|unless|at [a-z])\b|若|如果|如[下走在于改]|假如|否[则則]|不然|不如|[与與和同见見比较較]正解|正解[图圖図]?[はがへをとよ在是为為应應见見中的]|なら|たら|れば|[だつすくるぐ]と|면[ ,]|정[답해][은는]|(?<![a-z])[a-z](?![a-z])\s*[位点點がはで]/i;

const SIDES = /(?<black>\bblack\b|[黑黒흑])|\bwhite\b|[白백]/gi;

/** The side that a clause names last, which in "黑1后白失败" and "White fails" is whom it is about. */
function subjectOf(clause: string): Colour | null {
  const named = [...clause.matchAll(SIDES)].at(-1);
  return named ? (named.groups?.black ? BLACK : opposite(BLACK)) : null;
}

function labelIn(text: string, solver: Colour): AnswerMark['says'] | null {
  if (RIGHT_TOKEN.test(text) || PLUS.test(text) || TICK.test(text)) return 'right';
  if (CROSS.test(text) || /\bWRONG\b/.test(text)) return 'wrong';
  const meant = /^\W*\w+ for (black|white)\b/i.exec(text)?.[1];
  if (meant && subjectOf(meant) !== solver) return null;
  if (WRONG_LABEL.test(text)) return 'wrong';
  if (RIGHT_LABEL.test(text)) return 'right';
  return VARIATION_LABEL.test(text) ? 'variation' : null;
}

function proseIn(text: string, solver: Colour, isReply: boolean): AnswerMark['says'] | null {
  for (const sentence of text.split(/[.!?。！？;；\n]/)) {
    if (ELSEWHERE.test(sentence)) continue;
    for (const clause of sentence.split(/[,，、]/)) {
      const wrong = WRONG_PROSE.exec(clause);
      const word = wrong ?? RIGHT_PROSE.exec(clause);
      if (!word) continue;
      // In English, "this is correct" on the opponent's move is said of that move.
      const unnamed = isReply && /^[a-z]/i.test(word[0]) ? null : solver;
      if ((subjectOf(clause.slice(0, word.index)) ?? unnamed) === solver) return wrong ? 'wrong' : 'right';
    }
  }
  return null;
}

/** A verdict is given at the start of a comment or at its end. Reading no more bounds the work. */
const ENDS = 1000;
const endsOf = (text: string): string =>
  text.length > 2 * ENDS ? `${text.slice(0, ENDS)}\n${text.slice(-ENDS)}` : text;

export function markOf(node: GameNode, solver: Colour): AnswerMark | null {
  const { B, W, BM, TE, WV, DO, GB, GW } = node.properties;
  const [own, reply, good, bad] = solver === BLACK ? [B, W, GB, GW] : [W, B, GW, GB];
  const texts = [textOf(node, 'N'), textOf(node, 'C')].flatMap((text) => (text ? endsOf(text) : []));
  // `TE`, `BM` and `DO` judge a move, so on the opponent's move they say nothing of the solver's line.
  if (WV ?? (reply ? undefined : BM)) return { says: 'wrong', by: 'label' };
  const labels = texts.flatMap((text) => labelIn(text, solver) ?? []);
  const verdict = labels.find((says) => says !== 'variation') ?? (own && TE ? 'right' : null);
  if (verdict) return { says: verdict, by: 'label' };
  const prose = texts.flatMap((text) => proseIn(text, solver, reply !== undefined) ?? []).at(0);
  if (prose) return { says: prose, by: 'prose' };
  if (labels.length > 0) return { says: 'variation', by: 'prose' };
  if (bad ?? (own && DO)) return { says: 'wrong', by: 'score' };
  return good ? { says: 'right', by: 'score' } : null;
}

const NAMES_THE_SIDE =
  /(?:^|[.:!?)\n-])\W*(?:black|white)(?: to \w|['’]s (?:turn|move)| (?:plays |moves )?first)|[黑黒白][棋方の]?(?:先(?!手)|番)|[흑백](?:선(?!수)|의? ?차례)/i;

/** The side that a question such as "White to live" or "黑先" gives the move to. */
export function sideAsked(node: GameNode): Colour | null {
  const words = NAMES_THE_SIDE.exec(endsOf(textOf(node, 'C') ?? ''))?.[0];
  return words ? subjectOf(words) : null;
}
