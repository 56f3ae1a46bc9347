import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const ja: Messages = {
  shelf: 'マイ問題集',
  emptyShelf:
    '問題集を取り込むと、ここに本として並びます。「問題集」で問題を選び、セットとして保存することもできます。',
  import: '問題集を取り込む',
  more: (count) => `さらに表示（${formatNumber(count)}）`,
  inToday: '今日の問題に入れる',
  unopened: {
    book: (count) => `全${formatNumber(count)}問の本`,
    set: (count) => `全${formatNumber(count)}問のセット`,
  },
  place: (number, total) => `次は第${formatNumber(number)}問（全${formatNumber(total)}問）`,
  nothingToDrill: '解ける問題がまだありません',
  begin: '始める',
  goOn: '続ける',
  again: '最初から',
  contents: '目次',
  chapters: '章',
  whole: 'すべて',
  untitled: '無題',
  menu: '名前の変更・削除',
  rename: '名前を変更',
  name: '名前',
  nameTaken: '同じ名前のセットがあります。',
  remove: {
    book: {
      action: 'この本を削除',
      question: 'この本を削除しますか？',
      consequence:
        'ほかの本やセットにない問題も一緒に削除されます。解答の記録は残り、もう一度取り込めば元に戻ります。',
    },
    set: {
      action: 'このセットを削除',
      question: 'このセットを削除しますか？',
      consequence: '問題と解答の記録はそのまま残ります。',
    },
  },
  saveSet: 'セットとして保存',
  addToSet: 'セットに追加',
  takeFromSet: 'セットから外す',
  saveTitle: (count) => `${formatNumber(count)}問をセットとして保存`,
  orAddTo: '既存のセットに追加することもできます。',
  willAdd: '同じ名前のセットに追加します。',
  added: (count, title) => `「${title}」に${formatNumber(count)}問を追加しました。`,
  open: '開く',
  toProblems: '問題を選ぶ',
  empty: {
    title: '問題がありません',
    text: '「問題集」で問題を選んで、セットに追加してください。',
  },
  gone: {
    title: 'この本はライブラリにありません',
    text: '削除された可能性があります。解答の記録は残っています。',
  },
};
