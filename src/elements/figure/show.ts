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
  /** Called when the reader moves a control. It rewrites the attribute. */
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

/** Everything but `find` is known at once, so a figure has its full height before its numbers arrive. */
export interface Drawing {
  title: string;
  labels: string[];
  control?: unknown;
  /** `undefined` until the exact work is done. */
  find(): Findings | undefined;
}

/** Makes one kind of figure. It is called again when the rules or the seed change. */
export type Show = (settings: Settings) => (scene: FigureScene) => Drawing;
