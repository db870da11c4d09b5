import { html } from 'lit';
import { roller } from '../../engine/dice.js';
import { oddsOf } from '../../engine/odds.js';
import { distinctFaces } from '../../engine/rules.js';
import type { Activity } from '../activity.js';
import { column } from '../charts/figure.js';
import { plot } from '../charts/plot.js';
import { button, rollStrip, runButtons } from '../controls.js';
import { readRolls } from '../pasted-rolls.js';
import { range, repeat } from '../repeat.js';
import { percent, roundPercent, words } from '../words.js';

const say = words.dice;
const RECENT = 8;
/** A bar at 100% from a single roll would teach the opposite of the lesson. */
const FEWEST_CASES = 5;

class Tally {
  rolls = 0;
  dice = 0;
  readonly faces: number[] = [];
  /** By the length of the run with no 1 before it: how many rolls there were, and how many had a 1. */
  readonly cases: number[] = [];
  readonly ones: number[] = [];
  readonly recent: number[][] = [];
  #run = 0;

  constructor(readonly pasted = false) {}

  add(dice: number[]): void {
    const hasOne = dice.includes(1);
    this.rolls++;
    this.dice += dice.length;
    for (const face of dice) this.faces[face] = (this.faces[face] ?? 0) + 1;
    this.cases[this.#run] = (this.cases[this.#run] ?? 0) + 1;
    this.ones[this.#run] = (this.ones[this.#run] ?? 0) + Number(hasOne);
    this.#run = hasOne ? 0 : this.#run + 1;
    this.recent.push(dice);
    if (this.recent.length > RECENT) this.recent.shift();
  }

  /** The rolls that came after at least `run` with no 1, and the share of them that had one. */
  after(run: number) {
    const sum = (counts: number[]) => counts.slice(run).reduce((total, count) => total + count, 0);
    const cases = sum(this.cases);
    return { cases, share: cases ? sum(this.ones) / cases : undefined };
  }
}

export const dice: Activity = ({ rules, seed, tasks, redraw }) => {
  const { loss } = oddsOf(rules);
  const faces = distinctFaces(rules.faces);
  /** As long as the mean wait for a 1, which is when people start to feel that one is due. */
  const longRun = Math.max(2, Math.round(1 / loss));
  let tally = new Tally();
  let throwDice = roller(rules, seed);
  let text = '';
  let outcome: { report?: string; problem?: string } = {};

  const reset = (pasted = false) => {
    tasks.cancelExperiment();
    tally = new Tally(pasted);
    throwDice = roller(rules, seed);
    outcome = {};
  };
  const roll = (times: number) => {
    // Real rolls and the computer's are never counted together.
    if (tally.pasted) reset();
    outcome = {};
    tasks.experiment(repeat(times, () => tally.add(throwDice())));
  };
  const usePasted = () => {
    const read = readRolls(text, rules);
    if ('rolls' in read) {
      reset(true);
      for (const dice of read.rolls) tally.add(dice);
    }
    outcome = 'rolls' in read ? { report: read.report } : read;
    redraw();
  };

  function finding(): string {
    const { cases, share } = tally.after(longRun);
    if (!tally.rolls) return say.unrolled;
    return share === undefined
      ? say.noRun(tally.rolls, longRun)
      : say.found(tally.rolls, longRun, cases, share, loss);
  }

  const against = (measured: (number | undefined)[], exact: number[]) =>
    [
      {
        name: tally.pasted ? say.pasted : words.measured,
        kind: 'bars',
        tone: 'blue',
        values: measured,
      },
      { name: words.exact, kind: 'marks', tone: 'ink', values: exact },
    ] as const;

  function facesFigure() {
    const counts = faces.map((face) => tally.faces[face] ?? 0);
    return plot({
      title: say.facesTitle,
      x: { label: say.face, values: faces },
      y: { label: say.shareOfDice, format: percent, tick: roundPercent },
      series: against(
        counts.map((count) => (tally.dice ? count / tally.dice : undefined)),
        faces.map((face) => rules.faces.filter((one) => one === face).length / rules.faces.length),
      ),
      extra: [column(say.count, counts)],
    });
  }

  function runsFigure() {
    const runs = range(0, 2 * longRun);
    const cases = runs.map((run) => tally.cases[run] ?? 0);
    return plot({
      title: say.runsTitle,
      x: { label: say.run(FEWEST_CASES), values: runs },
      y: { label: say.shareOfOnes, format: percent, tick: roundPercent },
      series: against(
        runs.map((run) => (cases[run] >= FEWEST_CASES ? tally.ones[run] / cases[run] : undefined)),
        runs.map(() => loss),
      ),
      extra: [
        column(say.cases, cases),
        column(
          say.ones,
          runs.map((run) => tally.ones[run] ?? 0),
        ),
      ],
    });
  }

  const pasteBox = () =>
    html`<details class=${outcome.problem ? 'has-problem' : ''}>
      <summary .textContent=${say.paste}></summary>
      <label>
        <span .textContent=${say.pasteLabel(rules.variant === 'two-dice')}></span>
        <textarea
          rows="4"
          spellcheck="false"
          aria-invalid=${!!outcome.problem}
          .value=${text}
          @input=${({ target }: Event) => (text = (target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      <div class="row">${button(say.use, usePasted, 'primary')}</div>
    </details>`;

  return () => ({
    controls: [
      runButtons(
        [1, 10, 1000, 100_000],
        say.roll,
        roll,
        button(words.reset, () => reset()),
      ),
      rollStrip(say.recent, tally.recent),
      pasteBox(),
    ],
    findings: outcome.problem ? [outcome.problem] : [outcome.report, finding()],
    readings: [0, longRun].map((run) => {
      const { share } = tally.after(run);
      return {
        label: run ? say.afterRun(run) : say.anyRoll,
        measured: share === undefined ? undefined : percent(share),
        exact: percent(loss),
      };
    }),
    figures: [facesFigure(), runsFigure()],
  });
};
