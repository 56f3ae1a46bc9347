import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const zh: Messages = {
  title: '入门第一步',
  offer: {
    title: '初学围棋？',
    text: '用五分钟学会气和打吃，再下一盘先吃子者胜的小棋。',
  },
  asks: {
    liberties: '点出标记棋子的每一口气',
    find: '找出被打吃的棋子',
    atari: '打吃标记的棋子',
    capture: '提掉标记的棋子',
    save: '救出标记的棋子',
  },
  steps: {
    stone: {
      lesson: '黑白双方轮流把棋子下在线的交叉点上。沿着线与棋子相邻的空点，叫作它的气。',
      done: '中间的棋子有四口气。斜向的点不算。',
    },
    edge: {
      lesson: '在边上，棋子的气更少；对方每贴上一子，就再少一口。',
      done: '只剩两口气。边上的棋子容易被吃。',
    },
    chain: {
      lesson: '沿线相连的同色棋子是一个整体，共用气，同生共死。',
      done: '三颗棋子一共有三口气。',
    },
    atari: {
      lesson: '只剩一口气的棋子，叫作被打吃。你执黑。',
      done: '打吃。白棋若不理，你下一手就能提掉它。',
    },
    find: {
      lesson: '一眼看出打吃，是围棋的第一项本领。数一数每块棋的气，点出只剩一口气的那块。',
      done: '这两颗棋子只剩一口气。',
    },
    capture: {
      lesson: '堵住最后一口气，整块棋就被提掉，从棋盘上拿走。',
      done: '提掉了两子。',
    },
    save: {
      lesson: '现在你的棋子被打吃了。接上一子，让气变多。',
      done: '现在有三口气，不再被打吃了。',
    },
  },
  slips: {
    liberties: '气是沿着线紧挨标记棋子的空点。',
    find: '请点旁边只剩一个空点的那块棋。',
    atari: '这颗棋子有两口气，下在其中任何一处。',
    capture: '下在标记棋子旁唯一的空点上。',
    save: '自己下在它的最后一口气上。',
  },
  notThere: '不是那里',
  click: '请点击棋盘。',
  soFar: (count) => `已找到 ${formatNumber(count)} 口，还有。`,
  next: '下一步',
  toCaptures: '去吃子',
  game: {
    title: '吃子棋',
    offer: '下吃子棋',
    rules: '你执黑。先吃到子的一方获胜，不能停一手。',
    yourMove: '轮到你了。',
    waiting: '白棋正在思考…',
    atari: '打吃！',
    inAtari: (point) => `${point} 的黑棋只剩一口气。`,
    noLiberty: '下在那里没有气，是禁入点。',
    won: {
      title: '你赢了',
      by: (count) => `你提掉了 ${formatNumber(count)} 子。`,
      stuck: '白棋无处可下。',
    },
    lost: {
      title: '白棋获胜',
      by: (count) => `白棋提掉了 ${formatNumber(count)} 子。悔一两手，找找出路。`,
      stuck: '你无处可下。',
    },
    takeBack: '悔棋',
    again: '新对局',
    opponent: '对手',
    opponents: {
      gentle: '温和',
      reading: '会算棋',
    },
    warn: '被打吃时提醒我',
  },
};
