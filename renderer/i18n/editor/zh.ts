import { BLACK } from '../../../core/board/colour.ts';
import { formatList } from '../format.ts';
import type { Messages } from './en.ts';

export const zh: Messages = {
  title: '编写题目',
  editing: '编辑题目',
  board: '题目的棋盘',
  back: '返回题库',
  tool: '工具（按 1 至 4）',
  tools: { black: '黑子', white: '白子', target: '目标', erase: '擦除' },
  redo: '重做',
  clear: '清空棋盘',
  size: '棋盘大小',
  toPlay: '先行',
  goal: '目的',
  goals: { capture: '吃子', escape: '逃子' },
  name: '标题（可选）',
  suggest: '自动寻找目标',
  noCandidate: (colour) => `没有可作目标的${colour === BLACK ? '黑' : '白'}子。`,
  showLine: '显示变化',
  saveAsNew: '另存为新题',
  saveAndTry: '保存并试做',
  saved: '题目已保存。',
  known: '你已经创建过一道相同的题。',
  open: '试做',
  missing: '该题已不在题库中。',
  placed: (colour, vertex) => `${vertex} 放上${colour === BLACK ? '黑' : '白'}子`,
  removed: (vertex) => `已拿掉 ${vertex} 的棋子`,
  marked: (vertex) => `${vertex} 的棋子已设为目标`,
  unmarked: (vertex) => `${vertex} 的棋子不再是目标`,
  reading: '正在计算…',
  states: {
    empty: { title: '请摆放棋子', text: '点击放子，再点一次拿掉。选“擦除”后拖动可清除一片区域。' },
    untargeted: { title: '请标记目标', text: '选择“目标”，再点击要吃掉或救出的棋子。' },
    breathless: { title: '有棋子没有气', text: '请拿掉圈出的棋子或它旁边的一子。' },
    unknown: { title: '算不清', text: '请减少目标的气，或减少附近的弱子。' },
    ko: { title: '只能成劫', text: '题目需要一种不靠打劫也成立的下法。' },
  },
  fails: {
    capture: { title: '吃不掉这些棋子', text: '请增加进攻方的棋子，或减少防守方的棋子。' },
    escape: { title: '这些棋子逃不掉', text: '请增加防守方的棋子，或减少进攻方的棋子。' },
  },
  settled: {
    capture: { title: '这些棋子已经死了', text: '即使脱先也能吃掉，不成为题目。' },
    escape: { title: '这些棋子已经安全', text: '即使脱先也不会被吃，不成为题目。' },
  },
  works: '成立',
  answers: (vertices) =>
    vertices.length === 1 ? `第一手只有 ${vertices[0]}。` : `${formatList(vertices)} 都成立。`,
};
