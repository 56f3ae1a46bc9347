import type { Messages } from './en.ts';

export const ko: Messages = {
  inGame: (game, text) => `${game}번째 대국: ${text}`,
  inProblem: (problem, text) => `${problem}번 문제: ${text}`,
  faults: {
    'record.empty': () => '파일이 비어 있습니다.',
    'record.notRecord': () => '기보가 아닙니다. SGF, GIB, NGF, UGF 대국을 찾지 못했습니다.',
    'record.webPage': () => '기보가 아니라 웹 페이지입니다. 기보를 다시 내려받으세요.',
    'record.notGo': (p) => `바둑 기보가 아닙니다(GM[${p.type}]).`,
    'record.badSize': (p) => `바둑판 크기(${p.size})가 2줄에서 25줄 사이가 아닙니다.`,
    'record.sizeAssumed': (p) => `바둑판 크기(${p.size})가 숫자가 아니어서 19줄로 보았습니다.`,
    'record.cutShort': () => '파일이 중간에 끊겼습니다. 온전한 수는 모두 남겼습니다.',
    'record.cutBeforeGame': () => '대국이 시작되기 전에 파일이 끊겼습니다.',
    'record.strayBracket': (p) => `${p.line}번째 줄의 이스케이프되지 않은 “]”를 글자로 남겼습니다.`,
    'record.strayText': (p) => `${p.line}번째 줄의 SGF가 아닌 글자를 건너뛰었습니다.`,
    'record.badLine': (p) => `${p.line}번째 줄의 수를 읽을 수 없어 건너뛰었습니다.`,
    'record.badBytes': (p) => `${p.encoding} 인코딩에 맞지 않는 글자는 “�”로 표시합니다.`,
    'record.offBoard': (p) => `착수 ${p.value}의 위치가 판 밖이어서 한 수 쉼으로 보았습니다.`,
    'record.setupOffBoard': (p) => `배치한 돌 ${p.value}의 위치가 판 밖이어서 뺐습니다.`,
    'record.occupied': (p) => `${p.move}수는 이미 돌이 있는 자리(${p.point})입니다. 기록대로 두었습니다.`,
    'record.ko': (p) => `${p.move}수(${p.point})는 패를 바로 되따냈습니다. 기록대로 두었습니다.`,
    'record.suicide': (p) => `${p.move}수(${p.point})는 착수 금지 자리입니다. 그 돌을 들어냈습니다.`,
    'record.handicapAssumed': (p) => `접바둑 돌 ${p.count}점이 없어 화점에 놓았습니다.`,
    'record.handicapMissing': (p) => `접바둑 돌 ${p.count}점이 없고, 이 판에는 정해진 자리도 없습니다.`,
    'record.encrypted': () => '파일이 암호화되어 있습니다. 암호 없이 다시 저장하세요.',
    'record.tooManyNodes': (p) => `기보의 노드 수가 한도(${p.limit})를 넘습니다.`,
    'record.tooManyValues': (p) => `기보의 속성 값 수가 한도(${p.limit})를 넘습니다.`,
    'problem.keyFails': (p) =>
      `파일의 정답(${p.point})은 수읽기로는 성립하지 않습니다. 양쪽의 답을 모두 인정합니다.`,
    'problem.keyRejects': (p) =>
      `파일에서 실패라고 한 수(${p.point})가 수읽기로는 성립합니다. 양쪽의 답을 모두 인정합니다.`,
    'problem.noAnswer': () =>
      '이 문제에는 해답이 없습니다. 보관해 두었으니 편집기에서 목표 돌을 표시하면 연습할 수 있습니다.',
    'problem.noAnswers': (p) =>
      `${p.count}개 문제에 해답이 없습니다. 보관해 두었으니 인쇄할 수 있고, 편집기에서 목표 돌을 표시하면 연습할 수 있습니다.`,
    'file.tooLarge': (p) => `파일이 한도인 ${p.limit}MB를 넘습니다. 나누어 주세요.`,
    'file.missing': () => '그런 파일이나 폴더가 없습니다.',
    'file.unreadable': (p) => `파일을 읽을 수 없습니다: ${p.cause}`,
    'file.noRecords': () => 'SGF, GIB, NGF, UGF, UGI 파일이 들어 있지 않습니다.',
    'file.otherArchive': (p) => `${p.kind} 압축 파일입니다. 압축을 풀거나 zip으로 만들어 주세요.`,
    'zip.damaged': () => 'zip이 손상되었거나 중간에 끊겼습니다.',
    'zip.method': () => '이 zip은 Deflate가 아닌 방식으로 압축되었습니다. 먼저 압축을 푸세요.',
    'zip.tooLarge': (p) => `zip을 풀면 한도인 ${p.limit}MB를 넘습니다.`,
    'zip.tooManyEntries': (p) => `zip의 항목 수가 한도(${p.limit})를 넘습니다.`,
    'zip.tooDeep': (p) => `zip이 한도인 ${p.limit}겹보다 깊이 겹쳐 있습니다.`,
  },
};
