import { BLACK } from '../../../core/board/colour.ts';
import type { Messages } from './en.ts';

export const zh: Messages = {
  cancel: '取消',
  close: '关闭',
  save: '保存',
  delete: '删除',
  undo: '撤销',
  retry: '重试',
  loading: '正在加载…',
  colour: (colour) => (colour === BLACK ? '黑' : '白'),
  level: (level) => `难度 ${level}`,
  categories: { basic: '吃子', 'oi-otoshi': '接不归', 'utte-gaeshi': '倒扑', geta: '枷', shicho: '征子' },
  unexpected: (cause) => `出现了问题：${cause}`,
  diskReasons: {
    inTheWay: '已有同名的文件或文件夹。请将其移走，或另选位置。',
    forbidden: '没有该位置的访问权限。请另选位置。',
    full: '磁盘已满。请腾出空间，或另选位置。',
    missing: '找不到该文件夹。请检查驱动器是否已连接。',
    tooLong: '路径太长。请选择路径较短的文件夹。',
    busy: '其他程序正在使用它。请关闭该程序后重试。',
  },
  faults: {
    disconnected: () => 'Sakiyomi 已停止，请重新启动。',
    'worker-died': (p) => `后台任务中断（${p.cause}），请重试。`,
    'handle-expired': (p) => `${p.name} 已不可用，请重新选择。`,
    'cannot-read': (p) => `无法读取 ${p.file}：${p.cause}`,
    'cannot-write': (p) => `无法写入 ${p.file}：${p.cause}`,
    'upload-too-large': (p) => `${p.name} 超过了 ${p.limit} GB。`,
    'library-in-use': () => '其他程序正在使用棋谱库，请关闭后重试。',
    'library.missing': (p) => `找不到棋谱库 ${p.file}。如果它在移动硬盘上，请先连接。`,
    'library.empty': (p) => `棋谱库 ${p.file} 是空文件。`,
    'library.elsewhere': (p) => `棋谱库已在 ${p.computer} 上打开，请先退出那里的 Sakiyomi。`,
    'settings.damaged': (p) => `设置文件 ${p.file} 已损坏。`,
    'library.damaged': (p) =>
      `棋谱库 ${p.file} 已损坏，未作任何改动。请从 ${p.backups} 恢复备份，或移走该文件重新开始。`,
    'library.foreign': (p) => `${p.file} 不是 Sakiyomi 的棋谱库，未作任何改动。请另选一个，或移走该文件。`,
    'library.newer': (p) => `棋谱库 ${p.file} 由更新版本的 Sakiyomi 创建，请升级后再打开。`,
    'library.unwritable': (p) => `无法写入棋谱库 ${p.file}，请检查文件及其文件夹的权限。`,
    'library.full': () => '磁盘已满或出现故障。已保存的内容不受影响，请腾出空间后重试。',
    'library.busy': () => '其他程序锁定了棋谱库，请关闭后重试。',
  },
};
