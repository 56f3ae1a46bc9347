import type { LucideIcon } from '@lucide/svelte';

export type Icon = LucideIcon;

export type Tone = 'neutral' | 'accent' | 'good' | 'bad' | 'warn';

export interface Option<T> {
  readonly value: T;
  readonly label: string;
  readonly icon?: Icon;
  readonly disabled?: boolean;
}

export interface Action {
  readonly label: string;
  readonly icon?: Icon;
  readonly disabled?: boolean;
  readonly onselect: () => void;
}
