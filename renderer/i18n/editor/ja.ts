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
  goals: { capture: '取る', escape: '逃げる', kill: '殺す', live: '生きる' },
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
  checking: (done, total) => `取り込んだ問題を検証中：${done} / ${total}`,
  stopped: '読みを中止しました',
  readAgain: 'もう一度読む',
  worksAsKo: 'コウで成立します',
  guessed:
    'ファイルに対象の印がないため、読みエンジンが印の石を選びました。作者の意図とは違うかもしれません。',
  states: {
    open: {
      title: '一団が囲まれていません',
      text: '外側の壁を閉じるか、「取る」か「逃げる」を選んでください。',
    },
    koAlready: { title: 'どちらから打ってもコウです', text: '先に打っても得がないので、問題になりません。' },
    tooWide: { title: '深すぎて読み切れません', text: 'ふところを狭めるか、壁を厚くしてください。' },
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
    kill: { title: 'この一団は殺せません', text: 'ふところを狭めるか、ダメを詰めてください。' },
    live: { title: 'この一団は生きられません', text: 'ふところを広げるか、外ダメを空けてください。' },
    capture: { title: 'この石は取れません', text: '攻める側の石を足すか、守る側の石を減らしてください。' },
    escape: { title: 'この石は逃げられません', text: '守る側の石を足すか、攻める側の石を減らしてください。' },
  },
  settled: {
    kill: { title: 'すでに死んでいます', text: '手を抜いても死ぬので、問題になりません。' },
    live: { title: 'すでに生きています', text: '手を抜いても生きるので、問題になりません。' },
    capture: { title: 'この石はすでに取られています', text: '手を抜いても取れるので、問題になりません。' },
    escape: { title: 'この石はすでに安全です', text: '手を抜いても取られないので、問題になりません。' },
  },
  works: '成立します',
  answers: (vertices) =>
    vertices.length === 1
      ? `正解の初手は ${vertices[0]} だけです。`
      : `${formatList(vertices)} のどれでも成立します。`,
};
