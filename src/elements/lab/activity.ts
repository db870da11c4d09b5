import type { FullRules } from '../../core/engine/rules.js';
import type { Variant } from '../../core/settings/variants.js';
import type { Figure } from '../../ui/charts/figure.js';
import type { Question } from '../../ui/element/question-controller.js';
import type { Measured } from '../../ui/pictures/guess-line.js';
import type { PictureScene } from '../../ui/pictures/scene.js';
import type { ActivityJobs } from './activity-jobs.js';
import { KeptPiles } from './kept-piles.js';
import type { Scenario } from './lesson/scenario.js';
import type { OwnRolls } from './own-rolls/own-rolls.js';
import type { Words } from './words.js';

/** What an activity works with. New rules or a new seed make a new activity. */
interface ActivityOptions {
  rules: FullRules;
  variant: Variant;
  seed?: string;
  piles: KeptPiles;
  /** In a lesson, the case that its question is about. The activity opens on it. */
  scenario?: Scenario;
  ownRolls: OwnRolls;
  jobs: ActivityJobs;
  ask(question: Question): void;
  /** Adds counts of simulated dice, by face, to the pupil's report. With no counts it clears them. */
  countRolls(counts?: number[]): void;
}

/** How an activity is to be drawn. */
export interface View extends PictureScene {
  words: Words;
  /** The name of the roll that ends a turn, in the form that the phrases take. */
  bust: string;
  /** While this is false, the sheet must hold no exact value, curve or hint of the answer. */
  revealed: boolean;
  /** Whether running the experiment is the next step, so that its button is the filled one. */
  leads: boolean;
}

/** One quantity, as the class measured it and as it really is. */
export interface Readout {
  label: string;
  measured?: string;
  exact?: string;
}

/** What an activity shows. The lab lays out all five alike. */
export interface Sheet {
  question: string;
  prompt: string;
  /** The thing itself. Its table is offered with the other figures. */
  stage: Figure;
  /** The controls that choose another case. A lesson has them only once its question is answered. */
  choices?: unknown;
  controls: unknown;
  /** What a press on the picture does. The first button does the same. */
  runOnce?(): void;
  startAgain?(): void;
  /** Controls that few will need, which go below. */
  extras?: unknown;
  /** What the experiment has found about the lesson's own question. */
  measured?: Measured;
  /** The result so far, which a screen reader hears. Each is a line, and empty ones are left out. */
  findings: (string | undefined | false)[];
  /** Whether the findings describe a problem with the input. */
  hasProblem?: boolean;
  readings: Readout[];
  figures: Figure[];
}

/** Keeps its state in a closure, and returns the function that draws it. */
export type Activity = (options: ActivityOptions) => (view: View) => Sheet;
