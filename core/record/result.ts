import { parsePoints, plainDigits } from './number.ts';

const STANDARD = /^[BW]\+(?:[RTF]|[1-9]\d{0,2}(?:\.5)?|0\.5)$/;
const DRAW = /^0(?:\.0+)?$|^[BW]\+0(?:\.0+)?$|draw|jigo|\btie\b|持碁|ジゴ|引き?分|和棋|和局|平局|무승부|빅/i;
const COLOUR = /black|white|\b[bw](?![a-z])|[黑黒흑白백]|先番/gi;
const WINS = /\+|\bw[io]ns?\b|[胜勝승赢贏]/i;
const LOSES = /\blos[est]|\bresign(?:s|ed)\b|\bforfeit(?:s|ed)\b|timed out|[负負패输輸敗败]|投了/i;
/** Servers give the game to the player who stayed. */
const LEAVES =
  /disconnect|connection|abandon|escape|\bleft\b|[断斷掉][线線]|逃跑|强退|切断|(?:回線|接続)切れ|접속\s*(?:끊|종료|불량)/i;
const MOVE_COUNT = /\d+\s*(?:手|수|moves?)|move\s*\d+/gi;
const WAYS = [
  ['T', /\+\s*T\b|time|超[时時]|時間|时间|시간/i],
  ['F', /\+\s*F\b|forfeit|default|反則|犯[规規]|不[戦战戰]|[弃棄][权權]|반칙|기권|부전/i],
  ['F', LEAVES],
  ['R', /\+\s*R\b|\+\s*res|resign|中[盘盤押]|投了|[认認][输輸]|불계/i],
] as const;

/** The colour that is named last before a position in the text, else the first after it. */
function colourNear(text: string, at: number): 'B' | 'W' | null {
  const named = [...text.matchAll(COLOUR)];
  const match = named.findLast(({ index }) => index < at) ?? named.at(0);
  if (!match) return null;
  return /^[b黑黒흑先]/i.test(match[0]) ? 'B' : 'W';
}

function winnerOf(text: string): 'B' | 'W' | null {
  const wins = text.search(WINS);
  const loses = text.search(LOSES.test(text) ? LOSES : LEAVES);
  if (wins >= 0 || loses < 0) return colourNear(text, Math.max(wins, 0));
  const loser = colourNear(text, loses);
  return loser && (loser === 'B' ? 'W' : 'B');
}

/**
 * A result in SGF's own form: `B+R`, `W+T`, `B+F`, `W+3.5`, `B+` for a win by an unknown margin, or `0` for a
 * draw. Null for a game that is void, unfinished or not understood.
 */
export function parseResult(words: string): string | null {
  if (STANDARD.test(words)) return words;
  // What follows in brackets, as in `B+2 (W+1 in another source)`, is a remark.
  const text = plainDigits(words.replace(/[¼½¾]/g, ' $&'))
    .replace(/(?<=^[BW]\+.*)[({].*/s, '')
    .replace(MOVE_COUNT, ' ')
    .trim();
  if (DRAW.test(text)) return '0';
  if (/void|unfinished|unknown|suspended|both|打ち?掛|無勝負|无胜负|무효/i.test(text)) return null;
  const winner = winnerOf(text);
  if (!winner) return null;
  const how = WAYS.find(([, pattern]) => pattern.test(text))?.[0] ?? parsePoints(text);
  return `${winner}+${how ?? ''}`;
}
