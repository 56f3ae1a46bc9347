import type { Messages } from './en.ts';

export const zh: Messages = {
  courses: '课程',
  title: (technique) => `${technique}入门`,
  lessons: {
    basic: {
      what: '棋子只要旁边还有空点，也就是气，就能留在棋盘上。只剩一口气时叫被打吃，下一手就会被提掉。',
      how: '被打吃的棋子会逃，所以从哪边打吃最关键。把它赶向边线或自己的棋子，它再逃也长不出气。',
      beware: '进攻之前先数自己的气。追击的棋子若被打吃，对方就有了出路。',
    },
    'oi-otoshi': {
      what: '被打吃的棋子往往接上就能得救。接不归却不行：接上后整块棋仍然气紧，会被一起吃掉。',
      how: '寻找有两个以上断点的棋，连续打吃，让对方每接一手就自紧一气。先扑一子，常能夺走关键的那口气。',
      beware: '每一手都必须是打吃。只要松一手，对方就补好了。',
    },
    'utte-gaeshi': {
      what: '倒扑是故意把一子送到对方嘴里。对方提子之后只剩一口气，正是你那颗子原来的位置。',
      how: '再下在那里，就能提掉整块棋。提的不止一子，所以不是劫。寻找两口气相邻的棋，扑在它想连接的那一口上。',
      beware: '外围的棋子必须有足够的气。若对方能先提掉它们，倒扑就不成立。',
    },
    geta: {
      what: '枷不贴着对方也能吃子。不去打吃，而是隔开一步，用一手棋守住两条出路。',
      how: '对方往哪边冲，就在哪边挡，它的气总是不够。要点通常在斜前方，或小飞的位置。',
      beware: '枷和征子都成立时，请选枷。远处的一子可以引征，却破不了枷。',
    },
    shicho: {
      what: '征子是步步打吃的追击。对方逃出后有两口气，你再打吃，它只好再逃，一路曲折穿过棋盘。',
      how: '始终迎头打吃，左一下，右一下。到了边线，它就无路可逃。',
      beware: '动手之前要算到底。路上只要有对方一子，征子就不成立，你的棋还会留下满身断点。',
    },
  },
  beware: '注意',
  explain: '这是什么手筋？',
  atari: '标记的棋子被打吃了。',
  diagram: (technique) => `逐手演示${technique}的棋图。`,
  play: '播放棋图',
  pause: '暂停棋图',
  start: (count) => `开始做题（${count} 题）`,
  place: (number, count) => `第 ${number} 题，共 ${count} 题`,
  goOn: (number) => `从第 ${number} 题继续`,
  again: '再做一遍',
  progress: (done, count) => `已做 ${done}/${count} 题`,
  left: (count) => `还剩 ${count} 题`,
  toLesson: '返回讲解',
  finish: '完成课程',
  done: '课程已完成',
  score: (solved, count) => `${count} 题中有 ${solved} 题一次答对。多加练习，就能一眼看出棋形。`,
  practise: '去练习',
  nextCourse: (technique) => `下一课：${technique}`,
  toTrain: '返回训练',
  failed: '无法加载课程',
};
