import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const zh: Messages = {
  failed: '无法读取你的记录',
  empty: { title: '还没有练习记录', text: '做几道题之后，这里会显示你的等级分、正确率和练习日历。' },
  start: '开始今日练习',
  export: '导出记录',
  more: '更多',
  rebuild: '根据记录重新计算',
  rebuilt: '已重新计算复习安排和等级分。',
  asTable: '表格',
  date: '日期',
  rating: {
    title: '等级分',
    choose: '要显示的等级分',
    overall: '总体',
    deviation: '误差',
    provisional: '目前只是估计，多做题后会稳定下来。',
    noRank: '仅针对这些题目，不代表段级位。',
    summary: (from, to) => `从 ${from} 到 ${to}。色带表示误差范围。`,
    none: '冲刺和来自对局的题目不计分。做几道今日练习，就会有等级分。',
  },
  categories: {
    title: '按手筋',
    caption: (count) => `每类最近至多 ${count} 次首次作答。用时为做对题目的中位数。`,
    name: '手筋',
    accuracy: '正确率',
    speed: '用时',
    weakest: '最弱',
  },
  calendar: {
    title: '练习日历',
    problems: '题数',
    summary: (problems, days, streak) =>
      `${formatNumber(days)} 天共 ${formatNumber(problems)} 题${streak > 1 ? `，已连续 ${streak} 天` : ''}。`,
  },
  coming: {
    title: '复习安排',
    reviews: '复习题',
    summary: (reviews, days, amount) =>
      `未来 ${days} 天共 ${formatNumber(reviews)} 题，每天不超过 ${amount} 题。`,
  },
  losses: {
    title: '我输在哪里',
    causes: {
      weakGroups: '没看出自己的弱棋',
      kills: '错过杀棋',
      races: '对杀失利',
      ladders: '算错征子',
      captures: '错过吃子',
      wholeBoard: '大局上的选择',
    },
    worst: (cause, points) => `你损失最多的是${cause}，每局约 ${points} 目。`,
    cause: '原因',
    columns: ['每局目数', '失误'],
    caption: (games) => `已扫描的 ${formatNumber(games)} 局中你自己的失误，包括估计的。`,
    train: (cause) => `练习：${cause}`,
    none: (games) => `已扫描的 ${formatNumber(games)} 局中没有发现你的失误。`,
  },
  missed: {
    title: '我常漏掉什么',
    caption: '你在对局中的漏着，按决定战斗的手筋分类。',
    columns: ['漏着', '已做对'],
  },
  misses: {
    title: '失误的变化',
    text: '在有日期的对局中，你每 100 手的失误次数。做题就是为了让这条线降下来。',
    undated: '你的对局至少要有两个不同的日期，才会画出趋势。',
    none: '导入并扫描你自己的棋谱后，就会画出这条线。',
    columns: ['对局', '你的手数', '漏着', '每 100 手'],
    summary: (games, from, to) =>
      games === 1 ? `一局中为 ${to}。` : `${formatNumber(games)} 局中，从 ${from} 到 ${to}。`,
  },
};
