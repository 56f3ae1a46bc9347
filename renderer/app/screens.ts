import type { Component } from 'svelte';
import Basics from '../basics/Basics.svelte';
import FirstCapture from '../basics/FirstCapture.svelte';
import Book from '../book/Book.svelte';
import Course from '../course/Course.svelte';
import DrillSet from '../drill-set/DrillSet.svelte';
import Editor from '../editor/Editor.svelte';
import Library from '../library/Library.svelte';
import Shape from '../library/Shape.svelte';
import Problems from '../problems/Problems.svelte';
import Progress from '../progress/Progress.svelte';
import Quiz from '../quiz/Quiz.svelte';
import Review from '../review/Review.svelte';
import Settings from '../settings/Settings.svelte';
import Train from '../train/Train.svelte';
import type { Params, Screen } from './route.ts';

/** A screen that has no use for its params need not declare them. */
type View = Component<{ params: Params }> | Component<Record<string, never>>;

const views: Readonly<Record<Screen, View>> = {
  train: Train,
  drill: DrillSet,
  course: Course,
  book: Book,
  quiz: Quiz,
  basics: Basics,
  play: FirstCapture,
  library: Library,
  review: Review,
  shape: Shape,
  problems: Problems,
  editor: Editor,
  progress: Progress,
  settings: Settings,
};

export const componentOf = (screen: Screen): Component<{ params: Params }> =>
  views[screen] as Component<{ params: Params }>;
