import { catalogue } from '../catalogue.ts';
import { en } from './en.ts';
import { ja } from './ja.ts';
import { ko } from './ko.ts';
import { zh } from './zh.ts';

export const m = catalogue({ en, ja, zh, ko });
