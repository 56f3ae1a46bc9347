import { BLACK, type Colour } from '../../../core/board/colour.ts';
import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

const side = (colour: Colour) => (colour === BLACK ? '黒先' : '白先');

export const ja: Messages = {
  title: '問題集',
  count: (count) => `${formatNumber(count)} 問`,
  create: '問題を作る',
  import: '取り込む',
  export: 'SGF に書き出す',
  print: '印刷',
  exporting: '正解と失敗の手順を読んでいます…',
  filters: {
    name: '絞り込み',
    source: '出典',
    category: '手筋',
    level: 'レベル',
    status: '状態',
    collection: 'コレクション',
    allSources: 'すべての出典',
    allCategories: 'すべての手筋',
    allLevels: 'すべてのレベル',
    allStatuses: 'すべての状態',
    allCollections: 'すべてのコレクション',
    other: 'その他の問題',
    clear: '絞り込みを解除',
  },
  sources: { pack: '収録問題', mine: '自分の対局から', imported: '取り込んだ問題', own: '自作の問題' },
  statuses: { new: '未挑戦', solved: '正解', missed: '不正解', suspended: '保留中' },
  tasks: {
    capture: (colour) => `${side(colour)}で取る`,
    escape: (colour) => `${side(colour)}で逃げる`,
    play: side,
  },
  noAnswer: '解答なし',
  number: (number) => `第 ${formatNumber(number)} 問`,
  selection: {
    select: (name) => `${name}を選択`,
    count: (count) => `${formatNumber(count)} 問を選択中`,
    all: 'すべて選択',
    none: '選択を解除',
    edit: '編集',
    suspend: '保留する',
    resume: '再開する',
    suspended: (count) => `${formatNumber(count)} 問を練習から外しました。`,
    resumed: (count) => `${formatNumber(count)} 問を練習に戻しました。`,
    game: '対局を開く',
    gameGone: 'その対局はもうライブラリにありません。',
    confirm: '問題を削除しますか？',
    consequence:
      '選択した問題のうち、自作のものと取り込んだものを削除します。学習の記録は残ります。そのほかの問題は保留にできます。',
    deleted: (count) => `${formatNumber(count)} 問を削除しました。`,
  },
  empty: {
    filtered: { title: '当てはまる問題がありません', text: '絞り込みをゆるめてみてください。' },
    mine: {
      title: '自分の対局からの問題はまだありません',
      text: '棋譜を取り込み、自分の名前を指定してください。見逃した取りや逃げがここに並びます。',
    },
    imported: {
      title: '取り込んだ問題はまだありません',
      text: '問題集の SGF ファイルを取り込むか、ウィンドウにドロップしてください。',
    },
    own: { title: '自作の問題はまだありません', text: '石を置けば、正解は自動で読まれます。' },
    toLibrary: 'ライブラリへ',
  },
  failed: '問題を表示できませんでした',
  sheet: {
    title: '印刷用シート',
    hint: '解答は最後のページにあります。',
    back: '問題集に戻る',
    previous: '前のシート',
    next: '次のシート',
    range: (first, last) => `第 ${formatNumber(first)}〜${formatNumber(last)} 問`,
    answers: '解答',
    legend: '三角印の石を取る、または助けてください。',
    at: (move, label) => `${move}（${label}）`,
    pass: (move) => `${move} パス`,
    also: (count) => `ほかの初手 ${count} 通りも正解`,
    goesOn: '以下略',
  },
};
