import type { PropertyDeclarations } from 'lit';
import { Job } from '../../core/state/job.js';
import type { Question } from '../../ui/element/question-controller.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { Panel } from '../panel.js';
import { readRuleFields, rulesForm } from './rules-form.js';
import type { SavedWork } from './saved-work.js';

const LONGEST_ASSIGNMENT = 20_000;

export interface WorkPanelEvents {
  /** The user has edited one field of the rules. */
  'rule-change': { name: string; text: string };
  /** The page should put a yes-or-no question to the user. */
  ask: Question;
  /** The user has chosen a file that should hold an assignment. */
  assignment: string;
}

/** The base of the Write, Grade and League tabs. They show the saved work, and run bots under its rules. */
export abstract class WorkPanel<Result = unknown> extends Panel<WorkPanelEvents> {
  static override properties: PropertyDeclarations = { work: { attribute: false } };

  /** Set this before the panel is first shown. */
  declare work: SavedWork;

  protected override readonly focusFallback = 'button.primary';
  protected readonly job = new Job<Result>(() => this.requestUpdate());

  constructor() {
    super();
    whileConnected(this, () => {
      // The work may have changed while another tab of the page was shown.
      this.requestUpdate();
      return this.work.subscribe(() => this.requestUpdate());
    });
  }

  /** Stops any bot that is running, and drops the job's result. */
  stop(): void {
    this.job.cancel();
  }

  protected async openAssignment(file: File): Promise<void> {
    this.emit('assignment', await file.slice(0, LONGEST_ASSIGNMENT).text());
  }

  protected renderRules() {
    const { rules } = this.work;
    return rulesForm(rules, readRuleFields(rules), (name, text) =>
      this.emit('rule-change', { name, text }),
    );
  }
}
