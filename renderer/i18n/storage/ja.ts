import type { Messages } from './en.ts';

export const ja: Messages = {
  open: 'そのライブラリを開く',
  changed: (time) => `最終更新は ${time} です。`,
  readOnly:
    'このライブラリは読み取り専用です。閲覧と書き出しはできますが、保存はされません。使い続けるには、設定で別のフォルダを選んでください。',

  place: {
    title: 'ライブラリの場所',
    text: '棋譜・問題・履歴は1つのファイルに入っています。同期フォルダやネットワーク上にも置けますが、同時に使えるのは1台だけです。バックアップはこのパソコンにも残します。',
    move: 'フォルダを選ぶ…',
    moving: 'ライブラリの場所を変更しています…',
    reveal: 'ファイルを表示',
    moved: 'ライブラリを移動しました。',
    opened: 'そのフォルダのライブラリを使っています。',
    unchanged: 'ライブラリはすでにそのフォルダにあります。',
    occupied: 'そのフォルダにはすでにライブラリがあります',
    occupiedText:
      'それを開く場合、今のライブラリは元の場所に残ります。今のライブラリを移す場合、そちらはバックアップとして残します。',
    replace: '今のライブラリを移す',
  },

  backups: {
    title: 'バックアップ',
    text: '棋譜、問題、学習記録を、毎日と更新の前にバックアップします。種類ごとに新しい3つと、今のライブラリにない履歴を含むものを残します。',
    backUp: '今すぐバックアップ',
    backingUp: 'バックアップ中…',
    backedUp: 'バックアップしました。',
    none: 'まだバックアップがありません。',
    place: (folders) => `保存先：${folders.join('、')}`,
    reasons: {
      daily: '毎日',
      manual: '手動',
      migration: '更新前',
      restore: '復元前',
      move: '移動時',
      replaced: '置き換えられたライブラリ',
    },
    restore: '復元',
    restoreFrom: (time) => `${time} のバックアップを復元`,
    confirm: (time) => `${time} の状態に戻しますか？`,
    confirmText: '棋譜、問題、学習記録がその時点に戻ります。今のライブラリは先にバックアップします。',
    restoring: '復元中…',
    restored: 'バックアップを復元しました。',
  },

  recovery: {
    title: 'ライブラリを開けません',
    titles: {
      'library.missing': 'ライブラリが見つかりません',
      'library.empty': 'ライブラリのファイルが空です',
      'library.damaged': 'ライブラリが壊れています',
      'library.elsewhere': 'ライブラリは別のパソコンで開かれています',
      'settings.damaged': '設定を読み込めません',
    },
    causes: {
      'library.missing': () =>
        '前の場所にありません。外付けドライブやネットワーク上にある場合は、接続してからやり直してください。',
      'library.empty': () =>
        'ファイルに何も入っていません。フォルダを同期中なら、終わるのを待ってやり直してください。',
      'library.damaged': () => 'ファイルの一部を読み取れません。バックアップから棋譜と履歴を戻せます。',
      'library.foreign': () => 'Sakiyomi のライブラリではないか、判別できないほど壊れています。',
      'library.newer': () => '新しい版の Sakiyomi で作られています。Sakiyomi を更新してください。',
      'library.elsewhere': (p) =>
        `2台で同時に使うと壊れてしまいます。${p.computer} の Sakiyomi を終了し、同期が終わってからやり直してください。`,
      'settings.damaged': () => 'ライブラリの場所を記録している、次のファイルが壊れています。',
    },
    untouched: '何も変更・削除していません。',
    locate: 'ライブラリの場所を指定…',
    working: 'ライブラリを開いています…',
    stillSo: 'まだライブラリを開けません。',
    takeOver: 'それでもここで使う…',
    confirmTakeOver: 'このパソコンでライブラリを使いますか？',
    takeOverText: (computer) =>
      `${computer} で Sakiyomi が動いておらず、同期も終わっている場合にだけ行ってください。そうでないと、向こうでの作業が失われることがあります。`,
    useHere: 'ここで使う',
    usual: 'Sakiyomi のフォルダにあるライブラリ',
    restore: 'バックアップから戻す',
    afresh: '新しく始める',
    afreshText: '新しいライブラリには、これまでの棋譜や履歴は入りません。バックアップは残ります。',
    newLibrary: '新しいライブラリ…',
    confirmNew: '新しいライブラリを作りますか？',
    startNew: '新しく作る',
    goesTo: (file) =>
      file
        ? `ライブラリは ${file} になります。今そこにあるものは残します。`
        : '次にフォルダを選びます。今のライブラリはそのまま残ります。',
  },

  faults: {
    'library.notHere': (p) =>
      `${p.folder} にライブラリはありません。${p.name} のあるフォルダを選んでください。`,
    'library.badBackup': (p) =>
      `${p.file} は見つからないか、壊れているか、バックアップではありません。別のものを選んでください。`,
  },
};
