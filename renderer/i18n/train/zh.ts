import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const zh: Messages = {
  guestMode: '访客模式',
  techniques: '五种吃子手筋',
  streak: (days) => `连续 ${formatNumber(days)} 天`,
  rating: (rating) => `等级分 ${rating}`,
  today: {
    first: {
      title: '先算清，再落子。',
      text: '每天做几道题，就能一眼看出哪里可以吃子。前十题用来测定你的水平；只要成立，任何下法都算对。',
    },
    guest: {
      title: '请入座。',
      text: '为访客准备的十道题，由易到难。关闭访客模式之前，不作任何记录。',
    },
    waiting: (count) => `今天有 ${formatNumber(count)} 道题`,
    toGo: (count) => `还剩 ${formatNumber(count)} 道题`,
    mixed: '赶在遗忘之前复习，再加上适合你水平的新题。',
    withMine: (count) => `按你的水平挑选，其中 ${formatNumber(count)} 道新题来自你对局中的漏着。`,
    over: '今天的题做完了。',
    tomorrow: (reviews) => (reviews > 0 ? `明天有 ${formatNumber(reviews)} 道复习题。` : '明天没有复习题。'),
    counts: (due, fresh) => `复习 ${formatNumber(due)} · 新题 ${formatNumber(fresh)}`,
  },
  card: {
    solved: (solved, total) => `已做对 ${formatNumber(solved)} / ${formatNumber(total)}`,
    practise: '练习',
    learn: '学习',
    levels: '按难度练习',
    myLevel: '按我的水平练习',
    course: '课程',
    courseDone: '课程（已完成）',
    named: (action, technique) => `${action}：${technique}`,
  },
  mine: {
    empty: '导入你的棋谱，并指明哪位棋手是你。你漏掉的吃子会在这里变成题目。',
    found: (total, solved) =>
      `你有 ${formatNumber(total)} 处漏着，已做对 ${formatNumber(solved)} 处。做对之后，它会以不加标记的全局图再次出现。`,
    noneYet: '目前还没有发现你的漏着。导入更多棋谱，新发现的会显示在这里。',
    guess: (name, games) =>
      `棋谱库中有 ${name} 的 ${formatNumber(games)} 局棋。如果这是你，你的漏着会加入“今日练习”。`,
    thatIsMe: '是我',
    otherName: '其他名字',
    tryOthers: '试做其他棋手的漏着',
    import: '导入我的棋谱',
    drill: '练习我的漏着',
  },
  rush: {
    rules: '三分钟或错三题即结束，题目越来越难。',
    start: '开始冲刺',
    today: '今日最佳',
  },
};
