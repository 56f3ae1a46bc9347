import { BLACK } from '../../../core/board/colour.ts';
import type { Messages } from './en.ts';

export const ja: Messages = {
  cancel: 'キャンセル',
  close: '閉じる',
  save: '保存',
  delete: '削除',
  undo: '元に戻す',
  retry: 'もう一度',
  loading: '読み込み中…',
  colour: (colour) => (colour === BLACK ? '黒' : '白'),
  level: (level) => `レベル${level}`,
  categories: {
    basic: '石の取り方',
    'oi-otoshi': 'オイオトシ',
    'utte-gaeshi': 'ウッテガエシ',
    geta: 'ゲタ',
    shicho: 'シチョウ',
    'life-and-death': '死活',
    semeai: '攻め合い',
  },
  causes: {
    weakGroups: '自分の弱い石',
    kills: '殺し損ね',
    races: '攻め合い',
    ladders: 'シチョウ',
    captures: '取り逃し',
    wholeBoard: '大局観',
  },
  unexpected: (cause) => `問題が起きました：${cause}`,
  diskReasons: {
    inTheWay: '同じ名前のファイルかフォルダがあります。それを移すか、別の場所を選んでください。',
    forbidden: 'その場所へのアクセス権がありません。別の場所を選んでください。',
    full: 'ディスクがいっぱいです。空きを作るか、別の場所を選んでください。',
    missing: 'フォルダが見つかりません。ドライブが接続されているか確認してください。',
    tooLong: 'パスが長すぎます。パスの短いフォルダを選んでください。',
    busy: 'ほかのプログラムが使用中です。終了してからやり直してください。',
  },
  faults: {
    disconnected: () => 'Sakiyomi は停止しています。もう一度起動してください。',
    'worker-died': (p) => `処理が止まりました（${p.cause}）。もう一度お試しください。`,
    'handle-expired': (p) => `${p.name} はもう使えません。選び直してください。`,
    'cannot-read': (p) => `${p.file} を読み込めません：${p.cause}`,
    'cannot-write': (p) => `${p.file} に書き込めません：${p.cause}`,
    'upload-too-large': (p) => `${p.name} は ${p.limit} GB を超えています。`,
    'library-in-use': () => 'ほかのプログラムがライブラリを使用中です。終了してからやり直してください。',
    'library.missing': (p) =>
      `ライブラリ ${p.file} が見つかりません。ドライブ上にある場合は接続してください。`,
    'library.empty': (p) => `ライブラリ ${p.file} は空のファイルです。`,
    'library.elsewhere': (p) =>
      `ライブラリは ${p.computer} で開かれています。先にそちらの Sakiyomi を終了してください。`,
    'settings.damaged': (p) => `設定ファイル ${p.file} が壊れています。`,
    'library.damaged': (p) =>
      `ライブラリ ${p.file} は壊れているため、変更していません。${p.backups} のバックアップから復元するか、ファイルを別の場所へ移してください。`,
    'library.foreign': (p) =>
      `${p.file} は Sakiyomi のライブラリではないため、変更していません。別のものを選ぶか、このファイルを移してください。`,
    'library.newer': (p) =>
      `ライブラリ ${p.file} は新しい版の Sakiyomi で作られています。Sakiyomi を更新してください。`,
    'library.unwritable': (p) =>
      `ライブラリ ${p.file} に書き込めません。ファイルとフォルダの権限を確認してください。`,
    'library.full': () =>
      'ディスクに空きがないか、故障しています。保存済みの内容は無事です。空きを作ってやり直してください。',
    'library.busy': () => 'ほかのプログラムがライブラリをロックしています。終了してからやり直してください。',
  },
};
