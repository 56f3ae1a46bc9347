import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ja: Messages = {
  guestMode: 'ゲストモード',
  techniques: '手筋と練習',
  streak: (days) => `${formatNumber(days)}日連続`,
  rating: (rating) => `レーティング ${rating}`,
  welcome: {
    question: '囲碁ははじめてですか？棋力はどのくらい？',
    ranks: {
      new: 'はじめて',
      '20k': '20級',
      '15k': '15級',
      '10k': '10級',
      '5k': '5級',
      '1k': '1級',
      '1d': '初段',
      '3d': '三段以上',
    },
    skip: 'スキップ',
    new: 'ようこそ。はじめの一歩から始めましょう。',
    skipped: '最初の10問で実力を測ります。',
    rank: (rank) => `${rank}くらいの問題から始めます。`,
  },
  today: {
    first: {
      title: '読んでから、打つ。',
      text: '毎日数問ずつ解けば、取れる石がひと目で見えるようになります。最初の10問で実力を測ります。成立する手はすべて正解です。',
    },
    guest: {
      title: 'どうぞ、おかけください。',
      text: 'ゲスト向けに、やさしい順に10問出題します。ゲストモードの間は何も記録されません。',
    },
    newcomer: {
      title: '一つの石から始めよう。',
      text: 'ダメ、アタリ、はじめての石取りを、盤の上で数分で。点数はつきません。',
    },
    fromRank: (rank) => `${rank}くらいの問題から始め、結果に合わせて調整します。成立する手はすべて正解です。`,
    weak: {
      games: (name) => `最近の対局でいちばん損をした「${name}」を多めに出します。`,
      drills: (name) => `練習でいちばん間違いの多い「${name}」を多めに出します。`,
      both: (name) => `対局でも練習でも弱点の「${name}」を多めに出します。`,
    },
    fedBy: (titles) => `新しい問題の半分は「${titles}」から出します。`,
    fedByMany: (count) => `新しい問題の半分は${formatNumber(count)}冊の本から出します。`,
    waiting: (count) => `今日は${formatNumber(count)}問`,
    toGo: (count) => `あと${formatNumber(count)}問`,
    mixed: '忘れる前の復習と、実力に合った新しい問題です。',
    withMine: (count) =>
      `実力に合わせて選びました。自分の対局での見落としが新たに${formatNumber(count)}問あります。`,
    over: '今日の分は終わりました。',
    tomorrow: (reviews) =>
      reviews > 0 ? `明日の復習は${formatNumber(reviews)}問です。` : '明日の復習はありません。',
    counts: (due, fresh) => `復習 ${formatNumber(due)} · 新規 ${formatNumber(fresh)}`,
  },
  card: {
    solved: (solved, total) => `${formatNumber(total)}問中${formatNumber(solved)}問正解`,
    start: '始める',
    untried: '未挑戦',
    lately: (right, total) => `直近${formatNumber(total)}問中${formatNumber(right)}問正解`,
    practise: '練習する',
    learn: '学ぶ',
    levels: 'レベルを選んで練習',
    myLevel: '自分のレベルで練習',
    course: '講座',
    courseDone: '講座（修了）',
    named: (action, technique) => `${action}：${technique}`,
  },
  mine: {
    empty: '棋譜を取り込んで、自分の名前を指定してください。見落とした取りが、ここで問題になります。',
    found: (total, solved) =>
      `自分の見落とし${formatNumber(total)}問のうち、${formatNumber(solved)}問に正解しました。一度解いた問題は、印のない全局図で再出題されます。`,
    noneYet: 'あなたの見落としはまだ見つかっていません。棋譜を追加すると、見つかり次第ここに表示されます。',
    guess: (name, games) =>
      `ライブラリに ${name} さんの対局が${formatNumber(games)}局あります。ご本人なら、見落としが「今日の問題」に入ります。`,
    thatIsMe: '私です',
    otherName: '別の名前',
    tryOthers: 'ほかの対局者の見落としを解く',
    import: '棋譜を取り込む',
    drill: '見落としを解く',
  },
  rush: {
    rules: '3分経つか3回間違えたら終了。だんだん難しくなります。',
    start: 'ラッシュ開始',
    today: '今日の最高',
  },
};
