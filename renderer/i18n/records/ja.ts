import type { Messages } from './en.ts';

export const ja: Messages = {
  inGame: (game, text) => `${game} 局目：${text}`,
  inProblem: (problem, text) => `第 ${problem} 問：${text}`,
  faults: {
    'record.empty': () => 'ファイルが空です。',
    'record.notRecord': () => '棋譜ではありません。SGF、GIB、NGF、UGF のどれも見つかりませんでした。',
    'record.webPage': () => '棋譜ではなくウェブページです。棋譜をもう一度ダウンロードしてください。',
    'record.notGo': (p) => `囲碁の棋譜ではありません（GM[${p.type}]）。`,
    'record.badSize': (p) => `盤の大きさ「${p.size}」は 2 路から 25 路の範囲外です。`,
    'record.sizeAssumed': (p) => `盤の大きさ「${p.size}」が数字ではないため、19 路とみなしました。`,
    'record.cutShort': () => 'ファイルが途中で切れています。読めた手はすべて残しました。',
    'record.cutBeforeGame': () => '対局が始まる前にファイルが切れています。',
    'record.strayBracket': (p) => `${p.line} 行目にエスケープされていない「]」があり、文字として残しました。`,
    'record.strayText': (p) => `${p.line} 行目の SGF ではない文字を読み飛ばしました。`,
    'record.badLine': (p) => `${p.line} 行目の着手が読めないため、読み飛ばしました。`,
    'record.badBytes': (p) => `文字コード ${p.encoding} として読めない文字があり、「�」と表示します。`,
    'record.offBoard': (p) => `着手 ${p.value} は盤外のため、パスとみなしました。`,
    'record.setupOffBoard': (p) => `配置された石 ${p.value} は盤外のため、省きました。`,
    'record.occupied': (p) =>
      `${p.move} 手目は石のある点（${p.point}）への着手です。記録どおりに打ちました。`,
    'record.ko': (p) =>
      `${p.move} 手目（${p.point}）はコウをすぐに取り返しています。記録どおりに打ちました。`,
    'record.suicide': (p) => `${p.move} 手目（${p.point}）は着手禁止点への着手です。その石を取り上げました。`,
    'record.handicapAssumed': (p) => `置き石 ${p.count} 子の記録がないため、星に置きました。`,
    'record.handicapMissing': (p) =>
      `置き石 ${p.count} 子の記録がなく、この盤には決まった置き方もありません。`,
    'record.encrypted': () => 'ファイルが暗号化されています。パスワードなしで保存し直してください。',
    'record.tooManyNodes': (p) => `棋譜のノード数が上限の ${p.limit} を超えています。`,
    'record.valueTooLong': (p) => `棋譜のコメントなどの値が、上限の ${p.limit} 文字を超えています。`,
    'record.commentsTooLong': (p) => `棋譜のコメントの合計が、上限の ${p.limit} 文字を超えています。`,
    'record.tooManyValues': (p) => `棋譜のプロパティ値の数が上限の ${p.limit} を超えています。`,
    'problem.keyFails': (p) =>
      `ファイルの正解 ${p.point} は、読みでは成立しません。この問題はファイルの答えで判定します。`,
    'problem.keyRejects': (p) =>
      `ファイルでは失敗とされる ${p.point} が、読みでは成立します。この問題はファイルの答えで判定します。`,
    'problem.noAnswer': () =>
      'この問題には解答がありません。保存はしました。編集画面で目標の石に印を付けると練習できます。',
    'problem.noAnswers': (p) =>
      `${p.count} 問に解答がありません。保存はしたので印刷できます。練習するには、編集画面で目標の石に印を付けてください。`,
    'file.tooLarge': (p) => `ファイルが上限の ${p.limit} MB を超えています。分割してください。`,
    'file.missing': () => 'そのファイルやフォルダーはありません。',
    'file.unreadable': (p) => `ファイルを読めません：${p.cause}`,
    'file.noRecords': () => 'SGF、GIB、NGF、UGF、UGI のファイルが入っていません。',
    'file.otherArchive': (p) => `${p.kind} 形式の圧縮ファイルです。展開するか、zip にしてください。`,
    'zip.damaged': () => 'zip が壊れているか、途中で切れています。',
    'zip.method': () => 'この zip は Deflate 以外の方式で圧縮されています。先に展開してください。',
    'zip.tooLarge': (p) => `zip を展開すると上限の ${p.limit} MB を超えます。`,
    'zip.tooManyEntries': (p) => `zip の項目数が上限の ${p.limit} を超えています。`,
    'zip.tooDeep': (p) => `zip の入れ子が上限の ${p.limit} 段を超えています。`,
  },
};
