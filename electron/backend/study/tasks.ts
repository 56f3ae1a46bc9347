import { firstCaptureMove } from '../../../core/study/first-capture.ts';
import { judgeNotice, makeNoticeQuiz } from '../../../core/study/quiz/notice.ts';
import { makeLadderQuiz, makeLifeQuiz } from '../../../core/study/quiz/status.ts';

export const studyTasks = { firstCaptureMove, judgeNotice, makeLadderQuiz, makeLifeQuiz, makeNoticeQuiz };
