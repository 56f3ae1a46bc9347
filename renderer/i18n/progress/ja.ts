import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ja: Messages = {
  failed: '履歴を読み込めませんでした',
  empty: {
    title: '練習の記録はまだありません',
    text: '何問か解くと、レーティング、正解率、練習した日がここに表示されます。',
  },
  start: '今日の問題を始める',
  export: '履歴を書き出す',
  more: 'その他',
  rebuild: '履歴から再計算',
  rebuilt: '復習の予定とレーティングを再計算しました。',
  asTable: '表',
  date: '日付',
  rating: {
    title: 'レーティング',
    choose: '表示するレーティング',
    overall: '総合',
    deviation: '誤差',
    provisional: 'まだ暫定です。解くほど安定します。',
    noRank: 'この問題集での値で、段級位ではありません。',
    summary: (from, to) => `${from} から ${to} へ。帯は誤差の範囲です。`,
    none: 'ラッシュと対局からの問題は対象外です。今日の問題を解くと、レーティングが付きます。',
  },
  categories: {
    title: '手筋別',
    caption: (count) => `それぞれ直近${count}問までの最初の解答。時間は正解した問題の中央値です。`,
    name: '手筋',
    accuracy: '正解率',
    speed: '時間',
    weakest: '苦手',
  },
  calendar: {
    title: '練習した日',
    problems: '問題数',
    summary: (problems, days, streak) =>
      `${formatNumber(days)}日で${formatNumber(problems)}問。${streak > 1 ? `${streak}日連続です。` : ''}`,
  },
  coming: {
    title: '復習の予定',
    reviews: '復習',
    summary: (reviews, days, amount) =>
      `今後${days}日間で${formatNumber(reviews)}問。1日${amount}問を超えません。`,
  },
  losses: {
    title: '負けの原因',
    causes: {
      weakGroups: '自分の弱い石の見落とし',
      kills: '殺し損ね',
      races: '攻め合い負け',
      ladders: 'シチョウの読み違い',
      captures: '取り逃し',
      wholeBoard: '大局での判断',
    },
    worst: (cause, points) => `いちばんの損は${cause}で、1局あたり約${points}目です。`,
    cause: '原因',
    columns: ['1局あたりの目数', 'ミス'],
    caption: (games) => `解析済みの${formatNumber(games)}局での自分のミスです。推定も含みます。`,
    train: (cause) => `「${cause}」を練習`,
    none: (games) => `解析済みの${formatNumber(games)}局に、自分のミスは見つかりませんでした。`,
  },
  missed: {
    title: 'よく見落とす手筋',
    caption: '対局での見落としを、決め手になる手筋ごとに数えたものです。',
    columns: ['見落とし', '正解済み'],
  },
  misses: {
    title: 'ミスの推移',
    text: '日付のある対局での、自分の100手あたりのミスの数です。練習はこの線を下げるためにあります。',
    undated: '対局日が2日分以上そろうまで、推移は表示しません。',
    none: '自分の棋譜を取り込んで解析が済むと表示されます。',
    columns: ['対局', '自分の手数', '見落とし', '100手あたり'],
    summary: (games, from, to) =>
      games === 1 ? `1局で ${to}。` : `${formatNumber(games)}局で ${from} から ${to} へ。`,
  },
};
