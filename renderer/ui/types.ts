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
  /** Makes it an item of a menu that is switched on and off. */
  readonly checked?: boolean;
  readonly onselect: () => void;
}
