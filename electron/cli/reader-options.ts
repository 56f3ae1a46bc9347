import { Option } from 'commander';
import { EFFORTS, READERS } from '../../core/reader/question.ts';

export const readerOption = (): Option =>
  new Option('--reader <reader>', "the full reader, or the paper's").choices(READERS).default('full');

export const effortOption = (): Option =>
  new Option('--effort <effort>', 'how far the full reader reads').choices(EFFORTS).default('normal');
