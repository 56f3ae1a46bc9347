import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const zh: Messages = {
  guestMode: '访客模式',
  techniques: '手筋与练习',
  streak: (days) => `连续 ${formatNumber(days)} 天`,
  rating: (rating) => `等级分 ${rating}`,
  welcome: {
    question: '初学围棋，还是大约什么水平？',
    ranks: {
      new: '初学',
      '20k': '20 级',
      '15k': '15 级',
      '10k': '10 级',
      '5k': '5 级',
      '1k': '1 级',
      '1d': '1 段',
      '3d': '3 段以上',
    },
    skip: '跳过',
    new: '欢迎。我们从入门第一步开始。',
    skipped: '前十题会测定你的水平。',
    rank: (rank) => `将从${rank}左右的题目开始。`,
  },
  today: {
    first: {
      title: '先算清，再落子。',
      text: '每天做几道题，就能一眼看出哪里可以吃子。前十题用来测定你的水平；只要成立，任何下法都算对。',
    },
    guest: {
      title: '请入座。',
      text: '为访客准备的十道题，由易到难。关闭访客模式之前，不作任何记录。',
    },
    newcomer: {
      title: '从一颗棋子开始。',
      text: '用几分钟，在棋盘上学会气、打吃和提子。这里不计分。',
    },
    fromRank: (rank) => `题目从${rank}左右开始，再随你的成绩调整。只要成立，任何下法都算对。`,
    weak: {
      games: (name) => `多练“${name}”：你最近的对局在这上面损失最大。`,
      drills: (name) => `多练“${name}”：你做题时在这上面错得最多。`,
      both: (name) => `多练“${name}”：它在对局和做题中都是你的弱项。`,
    },
    fedBy: (titles) => `一半的新题来自“${titles}”。`,
    fedByMany: (count) => `一半的新题来自你的 ${formatNumber(count)} 本题集。`,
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
    start: '开始',
    untried: '尚未尝试',
    lately: (right, total) => `最近 ${formatNumber(total)} 题答对 ${formatNumber(right)} 题`,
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
