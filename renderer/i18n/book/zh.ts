import { formatNumber } from '../format.ts';
import type { Messages } from './en.ts';

export const zh: Messages = {
  shelf: '我的题集',
  emptyShelf: '导入的题目合集会在这里成为一本书。也可以在题库中挑选题目，保存为题组。',
  import: '导入题集',
  more: (count) => `显示更多（${formatNumber(count)}）`,
  inToday: '加入今日练习',
  unopened: {
    book: (count) => `全书 ${formatNumber(count)} 题`,
    set: (count) => `题组，共 ${formatNumber(count)} 题`,
  },
  place: (number, total) => `做到第 ${formatNumber(number)} 题，共 ${formatNumber(total)} 题`,
  nothingToDrill: '暂无可练的题目',
  begin: '开始',
  goOn: '继续',
  again: '从头再做',
  contents: '目录',
  chapters: '章节',
  whole: '全书',
  untitled: '无标题',
  menu: '重命名或删除',
  rename: '重命名',
  name: '名称',
  nameTaken: '已有同名的题组。',
  remove: {
    book: {
      action: '删除这本书',
      question: '删除这本书？',
      consequence: '书中的题目会一并删除，其他书或题组中也有的除外。做题记录会保留，重新导入后即可恢复。',
    },
    set: {
      action: '删除题组',
      question: '删除这个题组？',
      consequence: '题目和做题记录都会保留。',
    },
  },
  saveSet: '保存为题组',
  addToSet: '加入题组',
  takeFromSet: '移出题组',
  saveTitle: (count) => `将 ${formatNumber(count)} 道题保存为题组`,
  orAddTo: '也可以加入已有的题组：',
  willAdd: '将加入同名的题组。',
  added: (count, title) => `已将 ${formatNumber(count)} 道题加入“${title}”。`,
  open: '打开',
  toProblems: '挑选题目',
  empty: {
    title: '没有题目',
    text: '请在题库中选择题目，加入题组。',
  },
  gone: {
    title: '找不到这本书',
    text: '它可能已被删除。做题记录仍然保留。',
  },
};
