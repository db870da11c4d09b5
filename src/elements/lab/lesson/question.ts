import type { FullRules } from '../../../core/engine/rules.js';
import type { Work } from '../../../core/engine/work.js';
import type { Axis } from '../../../ui/pictures/guess-line.js';
import type { Words } from '../words.js';
import type { Between, Scenario } from './scenario.js';

export interface Wording {
  words: Words;
  /** The name of the roll that ends a turn, in the form that the phrases take. */
  bust: string;
}

/** What a prediction is made on. */
export type Control = Axis & {
  /** The misconception that each choice stands for, if any. */
  mistakes?: (string | undefined)[];
  isPercentage?: boolean;
};

export interface Option {
  /** `right`, or the name of a misconception. Hand-in words hold these, so none may change. */
  id: string;
  text: string;
  reason: string;
}

/** What is known once the exact work is done. The first option is the right one. */
export interface Solved {
  answer: number;
  answerText: string;
  check: string;
  options: Option[];
}

export interface Case {
  rules: FullRules;
  scenario: Scenario;
}

export interface Question {
  ask(wording: Wording, given: Case): { text: string; control: Control };
  /** The numbers of the answer and the check. Reports store them, so their order may not change. */
  solve(given: Case, between: Between, work: Work): Promise<number[]>;
  phrase(wording: Wording, given: Case, facts: number[]): Solved;
}

export const option = (id: string, text: string, reason: string): Option => ({ id, text, reason });
