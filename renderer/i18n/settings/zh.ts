import type { Messages } from './en.ts';

export const zh: Messages = {
  title: '设置',
  appearance: '外观与声音',
  theme: '主题',
  themes: { system: '跟随系统', light: '浅色', dark: '深色' },
  language: '语言',
  systemLanguage: '跟随系统',
  coordinates: '棋盘坐标',
  sound: '落子声',
  study: '学习',
  dailyAmount: '每日题量',
  dailyHint: '“今日练习”的题数，包括复习。',
  problems: (count) => `${count} 题`,
  readingPractice: '计算练习',
  readingHint: '在不显示新棋子的棋盘上输入整个变化，然后回放并判定。',
  guest: '访客模式',
  guestHint: '给朋友演示时使用。不作任何记录，你的等级分和复习安排保持不变。',
  about: (version) => `Sakiyomi ${version} · MIT 许可 · 离线运行，不向任何地方发送数据。`,
};
