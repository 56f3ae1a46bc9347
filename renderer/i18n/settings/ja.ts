import type { Messages } from './en.ts';

export const ja: Messages = {
  title: '設定',
  appearance: '表示と音',
  theme: 'テーマ',
  themes: { system: 'システム', light: 'ライト', dark: 'ダーク' },
  language: '言語',
  systemLanguage: 'システムに合わせる',
  coordinates: '盤の座標',
  sound: '石の音',
  study: '学習',
  dailyAmount: '1日の量',
  dailyHint: '「今日の問題」の問題数です。復習も含みます。',
  problems: (count) => `${count}問`,
  readingPractice: '読みの練習',
  readingHint: '打った石が見えない盤で手順を最後まで入力し、そのあと再生して判定します。',
  guest: 'ゲストモード',
  guestHint: '友だちに見せるときに。何も記録されず、レーティングも復習も変わりません。',
  about: (version) => `Sakiyomi ${version} · MIT ライセンス · オフラインで動作し、どこにも送信しません。`,
};
