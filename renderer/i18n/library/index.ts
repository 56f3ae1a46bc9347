import { catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const m = catalogue({ en, ja: en, zh: en, ko: en });
