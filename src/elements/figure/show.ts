import type { Figure } from '../../ui/charts/figure.js';
import type { ChartWords } from '../../ui/charts/words.js';
import type { ExactWork } from './exact-work.js';
import type { Settings } from './settings.js';

/** What a figure shows, in numbers. Its fields depend on `show`. */
export interface Reading {
  rolls?: number;
  counts?: number[];
  gain?: number;
  loss?: number;
  mean?: number;
  nothing?: number;
  first?: number;
  second?: number;
  winChance?: number;
  holdAt?: number | null;
}

export interface FigureScene {
  words: ChartWords;
  settings: Settings;
  exact: ExactWork;
  /** For a reader's change, which rewrites the attribute. */
  change(name: string, value: string | number): void;
}

export interface Findings {
  reading: Reading;
  /** One for each label. */
  values: string[];
  /** For a screen reader. */
  sentence: string;
  figure: Figure;
}

/** All but `find` is known at once, so a figure has its height before its numbers. */
export interface Drawing {
  title: string;
  labels: string[];
  control?: unknown;
  /** `undefined` until the exact work is done. */
  find(): Findings | undefined;
}

/** It is made again when the rules or the seed change. */
export type Show = (settings: Settings) => (scene: FigureScene) => Drawing;
