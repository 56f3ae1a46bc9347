import type { Messages } from './en.ts';

export const zh: Messages = {
  open: '打开那个棋谱库',
  changed: (time) => `最后修改于 ${time}。`,
  readOnly: '此棋谱库为只读，可以浏览和导出，但不会保存任何内容。如需继续使用，请在设置中为它另选文件夹。',

  place: {
    title: '棋谱库位置',
    text: '棋谱、题目和历史都在一个文件里。它可以放在同步文件夹或网络文件夹中，但同一时间只能由一台电脑使用。本机也会保留备份。',
    move: '选择文件夹…',
    moving: '正在更改棋谱库的位置…',
    reveal: '显示文件',
    moved: '棋谱库已移动。',
    opened: '现在使用该文件夹中的棋谱库。',
    unchanged: '棋谱库已在该文件夹中。',
    occupied: '该文件夹中已有棋谱库',
    occupiedText: '若打开它，当前的棋谱库会留在原处。若把当前的移过去，那一个会保留为备份。',
    replace: '把当前的移过去',
  },

  backups: {
    title: '备份',
    text: '棋谱、题目和学习记录会在每天以及每次升级前备份。每种保留最近三份；含有当前棋谱库所没有的历史的备份也会保留。',
    backUp: '立即备份',
    backingUp: '正在备份…',
    backedUp: '棋谱库已备份。',
    none: '还没有备份。',
    place: (folders) => `保存位置：${folders.join('、')}`,
    reasons: {
      daily: '每日',
      manual: '手动',
      migration: '升级前',
      restore: '恢复前',
      move: '移动时',
      replaced: '被替换的棋谱库',
    },
    restore: '恢复',
    restoreFrom: (time) => `恢复 ${time} 的备份`,
    confirm: (time) => `回到 ${time}？`,
    confirmText: '棋谱、题目和学习记录将回到当时的状态。当前的棋谱库会先备份。',
    restoring: '正在恢复…',
    restored: '备份已恢复。',
  },

  recovery: {
    title: '无法打开棋谱库',
    titles: {
      'library.missing': '找不到棋谱库',
      'library.empty': '棋谱库文件是空的',
      'library.damaged': '棋谱库已损坏',
      'library.elsewhere': '棋谱库已在另一台电脑上打开',
      'settings.damaged': '无法读取设置',
    },
    causes: {
      'library.missing': () => '它不在原来的位置。如果它在移动硬盘或网络共享上，请连接后重试。',
      'library.empty': () => '文件中没有任何内容。如果文件夹正在同步，请等同步完成后重试。',
      'library.damaged': () => '文件的一部分无法读取。可以从备份找回棋谱和历史。',
      'library.foreign': () => '该文件不是 Sakiyomi 的棋谱库，或已损坏到无法识别。',
      'library.newer': () => '它由更新版本的 Sakiyomi 创建，请升级后再打开。',
      'library.elsewhere': (p) =>
        `两台电脑同时使用会损坏它。请退出 ${p.computer} 上的 Sakiyomi，等文件夹同步后重试。`,
      'settings.damaged': () => '下面的文件记录着棋谱库的位置，但它已损坏。',
    },
    untouched: '未改动或删除任何内容。',
    locate: '指定棋谱库位置…',
    working: '正在打开棋谱库…',
    stillSo: '仍然无法打开棋谱库。',
    takeOver: '仍在本机使用…',
    confirmTakeOver: '在这台电脑上使用棋谱库？',
    takeOverText: (computer) =>
      `请先确认 ${computer} 上的 Sakiyomi 已不再运行，且文件夹已同步完毕，否则那边的内容可能丢失。`,
    useHere: '在本机使用',
    usual: 'Sakiyomi 文件夹中的棋谱库',
    restore: '从备份恢复',
    afresh: '重新开始',
    afreshText: '新的棋谱库不含以往的棋谱和历史。备份会保留。',
    newLibrary: '新建棋谱库…',
    confirmNew: '新建棋谱库？',
    startNew: '新建棋谱库',
    goesTo: (file) =>
      file ? `棋谱库将位于 ${file}。那里现有的内容会保留。` : '接下来请选择文件夹。当前的棋谱库保持不变。',
  },

  faults: {
    'library.notHere': (p) => `${p.folder} 中没有棋谱库，请选择含有 ${p.name} 的文件夹。`,
    'library.badBackup': (p) => `${p.file} 不存在、已损坏或不是备份，请另选一个。`,
  },
};
