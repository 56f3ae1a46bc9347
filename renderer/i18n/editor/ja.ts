import { BLACK } from '../../../core/board/colour.ts';
import { formatList } from '../format.ts';
import type { Messages } from './en.ts';

export const ja: Messages = {
  title: '問題を作る',
  editing: '問題を編集',
  board: '問題の碁盤',
  back: '問題集に戻る',
  tool: '道具（1〜4 キー）',
  tools: { black: '黒石', white: '白石', target: '目標', erase: '消す' },
  redo: 'やり直す',
  clear: '盤を空にする',
  size: '盤の大きさ',
  toPlay: '手番',
  goal: '目的',
  goals: { capture: '取る', escape: '逃げる' },
  name: '題名（任意）',
  suggest: '目標を自動で探す',
  noCandidate: (colour) => `目標にできる${colour === BLACK ? '黒' : '白'}石がありません。`,
  showLine: '手順を表示',
  saveAsNew: '別の問題として保存',
  saveAndTry: '保存して解く',
  saved: '問題を保存しました。',
  known: '同じ問題をすでに作ってあります。',
  open: '解いてみる',
  missing: 'その問題はもうありません。',
  placed: (colour, vertex) => `${vertex} に${colour === BLACK ? '黒' : '白'}石`,
  removed: (vertex) => `${vertex} の石を除きました`,
  marked: (vertex) => `${vertex} の石を目標にしました`,
  unmarked: (vertex) => `${vertex} の石を目標から外しました`,
  reading: '読んでいます…',
  states: {
    empty: {
      title: '石を置いてください',
      text: 'クリックで置き、もう一度で取り除きます。「消す」でドラッグすると範囲を消せます。',
    },
    untargeted: {
      title: '目標に印を付けてください',
      text: '「目標」を選び、取る石または助ける石をクリックします。',
    },
    breathless: { title: 'ダメのない石があります', text: '丸で囲んだ石か、その隣の石を除いてください。' },
    unknown: { title: '読み切れません', text: '目標のダメか、近くの弱い石を減らしてください。' },
    ko: { title: 'コウにしかなりません', text: '問題には、無条件で成立する手が必要です。' },
  },
  fails: {
    capture: { title: 'この石は取れません', text: '攻める側の石を足すか、守る側の石を減らしてください。' },
    escape: { title: 'この石は逃げられません', text: '守る側の石を足すか、攻める側の石を減らしてください。' },
  },
  settled: {
    capture: { title: 'この石はすでに取られています', text: '手を抜いても取れるので、問題になりません。' },
    escape: { title: 'この石はすでに安全です', text: '手を抜いても取られないので、問題になりません。' },
  },
  works: '成立します',
  answers: (vertices) =>
    vertices.length === 1
      ? `正解の初手は ${vertices[0]} だけです。`
      : `${formatList(vertices)} のどれでも成立します。`,
};
