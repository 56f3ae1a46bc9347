import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const zh: Messages = {
  names: {
    ladder: {
      name: '算征子',
      note: '征子成立吗？',
      advice: '沿着阶梯一手一手地算。看似靠近的棋子未必能引征。',
    },
    life: {
      name: '是死是活？',
      note: '还是看谁先下',
      advice: '要问两次：杀得死吗？做得活吗？两者都行的棋才值得下一手。',
    },
    notice: {
      name: '发现战机',
      note: '全局，不加标记',
      advice: '对局中每下一手之前，先看看三口气以内的棋，从自己的看起。',
    },
  },
  ask: {
    ladder: (side) => `${side}先。征子成立吗？`,
    life: '是活棋、死棋，还是看谁先下？',
    notice: (side) => `${side}先。这里有棋吗？`,
  },
  prompts: {
    ladder: '能连续打吃，吃掉标记的棋子吗？请在心里算。',
    life: '判断标记的这块棋。双方都可能先下。',
    notice: '如果两子以上的存亡取决于这一手，就去吃掉或救出它们。有的局面什么也没有。',
  },
  answers: {
    works: '成立',
    fails: '不成立',
    alive: '活棋',
    dead: '死棋',
    unsettled: '看谁先下',
    nothing: '没有棋',
  },
  right: '正确',
  wrong: '不对',
  why: {
    works: (side) => `征子成立，${side}吃掉这些棋子。`,
    fails: (point) => `征子不成立：${point} 引征。`,
    alive: (side) => `即使${side}先下，这块棋也是活的。`,
    dead: (side) => `即使${side}先下，这块棋也是死的。`,
    unsettled: (attacker, kill, owner, live) =>
      `看谁先下：${attacker}下 ${kill} 可杀，${owner}下 ${live} 可活。`,
  },
  whoFirst: '谁先下',
  first: (side) => `${side}先`,
  found: {
    capture: (point) => `${point} 可以吃掉标记的棋子。`,
    escape: (point) => `标记的棋子有危险，${point} 可以救出它们。`,
    kill: (point) => `${point} 可以杀死标记的这块棋。`,
    live: (point) => `标记的这块棋需要补一手，${point} 可以做活。`,
  },
  calm: '这一手吃不到、也无须去救两子以上的棋。',
  overlooked: '这里有棋',
  falseAlarm: '这里没有棋',
  unjudged: '难以算清',
  noCost: '这手棋可能成立，所以不计入成绩。',
  dealing: '正在摆棋…',
  next: '下一题',
  score: (right, total) => `${formatNumber(total)} 题答对 ${formatNumber(right)} 题`,
  import: '导入棋谱',
  nothing: {
    games: {
      title: '没有可用的局面',
      text: '局面取自棋谱库中的对局。请再导入几局。',
    },
    problems: {
      title: '未能出题',
      text: '请重试，或选择其他练习。',
    },
  },
};
