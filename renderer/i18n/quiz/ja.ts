import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ja: Messages = {
  names: {
    ladder: {
      name: 'シチョウ読み',
      note: '成立するかどうか',
      advice: '一手ずつ階段をたどりましょう。近くに見える石でも、シチョウアタリとは限りません。',
    },
    life: {
      name: '生きか死にか',
      note: 'それとも先手次第か',
      advice: '殺せるか、生きられるか、両方を考えましょう。どちらもできる石だけが一手の価値を持ちます。',
    },
    notice: {
      name: '手を見つける',
      note: '印のない全局図',
      advice: '実戦でも打つ前に、ダメが三つ以下の石を自分の石から順に確かめましょう。',
    },
  },
  ask: {
    ladder: (side) => `${side}番。シチョウは成立しますか？`,
    life: '生きか、死にか、それとも先手次第か？',
    notice: (side) => `${side}番。何か手はありますか？`,
  },
  prompts: {
    ladder: '印の石をアタリの連続で取れますか？頭の中で読んでください。',
    life: '印の一団を、この形のまま判断してください。どちらの手番かは決まっていません。',
    notice: 'この一手で二子以上の運命が決まるなら、取るか助けるかしてください。何もない局面もあります。',
  },
  answers: {
    works: '成立する',
    fails: '成立しない',
    alive: '生き',
    dead: '死に',
    unsettled: '先手次第',
    nothing: '何もない',
  },
  right: '正解',
  wrong: '不正解',
  why: {
    works: (side) => `シチョウは成立し、${side}が石を取ります。`,
    fails: (point) => `${point}がシチョウアタリで、成立しません。`,
    alive: (side) => `${side}から打っても、この石は生きています。`,
    dead: (side) => `${side}から打っても、この石は死んでいます。`,
    unsettled: (attacker, kill, owner, live) =>
      `先手次第です。${attacker}は${kill}で殺し、${owner}は${live}で生きます。`,
  },
  whoFirst: '先に打つ側',
  first: (side) => `${side}先`,
  found: {
    capture: (point) => `${point}で印の石を取れます。`,
    escape: (point) => `印の石が危なく、${point}で助かります。`,
    kill: (point) => `${point}で印の一団を殺せます。`,
    live: (point) => `印の一団には手入れが必要で、${point}で生きます。`,
  },
  calm: 'この一手で取れたり助かったりする二子以上の石はありません。',
  overlooked: '手がありました',
  falseAlarm: '何もない局面でした',
  unjudged: '読み切れません',
  noCost: '成立するかもしれないので、成績には入りません。',
  dealing: '局面を用意しています…',
  next: '次へ',
  score: (right, total) => `${formatNumber(total)}問中${formatNumber(right)}問正解`,
  import: '棋譜を取り込む',
  nothing: {
    games: {
      title: '使える局面がありません',
      text: '局面はライブラリの棋譜から選びます。棋譜を追加してください。',
    },
    problems: {
      title: '問題を作れませんでした',
      text: 'もう一度試すか、ほかの練習を選んでください。',
    },
  },
};
