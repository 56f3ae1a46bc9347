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
  dailyHint: '“今日”的题数，包括复习。',
  problems: (count) => `${count} 题`,
  readingPractice: '计算练习',
  readingHint: '在不显示新棋子的棋盘上输入整个变化，然后回放并判定。',
  guest: '访客模式',
  guestHint: '给朋友演示时使用。不作任何记录，你的等级分和复习安排保持不变。',
  place: '棋谱库位置',
  placeHint:
    '棋谱、题目和历史都在一个文件里。选择空文件夹会把它复制过去；选择已有棋谱库的文件夹则打开那一个。',
  move: '选择文件夹…',
  reveal: '显示文件',
  copied: '棋谱库已复制，现在使用的是副本。原文件仍然保留。',
  opened: '现在使用该文件夹中的棋谱库。',
  about: (version) => `Sakiyomi ${version} · MIT 许可 · 离线运行，不向任何地方发送数据。`,
};
