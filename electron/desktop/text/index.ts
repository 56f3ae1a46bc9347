import type { Language } from '../../../core/settings.ts';
import { en, type Text } from './en.ts';
import { ja } from './ja.ts';
import { ko } from './ko.ts';
import { zh } from './zh.ts';

export type { Text } from './en.ts';

/** The words of the menus and the native dialogs. */
export const TEXT: Readonly<Record<Language, Text>> = { en, ja, zh, ko };
