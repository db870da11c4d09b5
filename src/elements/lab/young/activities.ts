import { sum } from 'd3-array';
import { html } from 'lit';
import { roller } from '../../../core/engine/dice.js';
import { bustOf, distinctFaces } from '../../../core/engine/rules.js';
import { column, type Figure } from '../../../ui/charts/figure.js';
import { Tally } from '../../../ui/charts/tally.js';
import { dicePicture } from '../../../ui/pictures/dice.js';
import { piles, type Pile } from '../../../ui/pictures/piles.js';
import { outcomes } from '../../../ui/pictures/risk.js';
import { turnPiles, turnRow } from '../../../ui/pictures/turn.js';
import type { Activity, View } from '../activity.js';
import { runButtons } from '../controls.js';
import type { ActivityName } from '../settings.js';
import { CHANCES, TURNS, bustWays, chanceOf, pointsAtStake, rollsInATurn } from './questions.js';

type Options = Parameters<Activity>[0];

/** At most this many things are drawn, as no child would count more. */
const MOST_THINGS = 200;

/** A trial that is done a few times at a press, and what it has given. `onChange` hears of new results, or of none for a fresh start. */
function trials<Result>(
  { rules, piles, jobs }: Options,
  trial: (throwDie: () => number) => Result,
  onChange?: (added?: Result[]) => void,
) {
  let throwDice = roller(rules, piles.seed);
  const results = Array.from({ length: Math.min(piles.before?.[0] ?? 0, MOST_THINGS) }, () =>
    trial(() => throwDice()[0]),
  );
  piles.counts = () => [results.length];
  const run = (times: number) =>
    jobs.experiment(async () => {
      const length = Math.min(times, MOST_THINGS - results.length);
      const added = Array.from({ length }, () => trial(() => throwDice()[0]));
      results.push(...added);
      onChange?.(added);
    });
  const startAgain = () => {
    jobs.cancelExperiment();
    throwDice = roller(rules, piles.newSeed());
    results.length = 0;
    onChange?.();
  };
  return {
    results,
    /** The parts of a sheet that all three activities share. */
    common: (view: View, label: (times: number, bust: string) => string) => ({
      controls: runButtons(
        view,
        [1, TURNS],
        (times) => label(times, view.bust),
        results.length < MOST_THINGS ? run : undefined,
      ),
      runOnce: () => run(1),
      startAgain,
      readings: [],
      figures: [],
    }),
    fullness: ({ words }: View) => results.length === MOST_THINGS && words.young.full,
  };
}

/** A share's place on the line of the five words, each of which is at the middle of its fifth. */
function amongChances(count: number, all: number) {
  if (!all) return undefined;
  const step = Math.max(
    1,
    CHANCES.findIndex((chance) => chance >= count / all),
  );
  const within = (count / all - CHANCES[step - 1]) / (CHANCES[step] - CHANCES[step - 1]);
  return { at: (step - 0.5 + within) / CHANCES.length };
}

/** A picture whose table has only counts, as this level has no shares. */
const counting = (
  { words }: View,
  title: string,
  all: Pick<Pile, 'name' | 'count'>[],
  picture: unknown,
): Figure => ({
  title,
  picture,
  data: () => ({
    rows: all.length,
    columns: [
      { name: title, at: (row) => all[row].name },
      column(
        words.dice.count,
        all.map(({ count }) => count),
      ),
    ],
  }),
});

/** Says how many are in each of two piles. */
const counted = ({ words }: View, both: Pile[]) =>
  both.map(({ name, count }) => `${words.of(name, words.number(count))}.`).join(' ');

const dice: Activity = (options) => {
  const { rules, countRolls } = options;
  const faces = distinctFaces(rules.faces);
  const countsIn = (rolls: number[]) =>
    faces.map((face) => rolls.filter((one) => one === face).length);
  const { results, common, fullness } = trials(
    options,
    (throwDie) => throwDie(),
    (added) => countRolls(added && countsIn(added)),
  );
  return (view) => {
    const { words, bust, revealed } = view;
    const { young } = words;
    const tally = new Tally(rules);
    for (const face of results) tally.add([face]);
    const busts = tally.faces[bustOf(rules)] ?? 0;
    const all = countsIn(results).map((count, at) => ({ name: words.number(faces[at]), count }));
    const { picture } = dicePicture({ ...view, revealed: false }, tally);
    return {
      ...common(view, young.roll),
      question: young.dice.question,
      prompt: young.dice.prompt(bust),
      stage: counting(view, young.dice.title(bust), all, picture),
      measured: amongChances(busts, results.length),
      findings: [
        results.length > 0 && young.dice.found(results.length, busts, bust),
        revealed && `${young.dice.ask(bust)} ${chanceOf(view, rules, bustWays(rules)).answerText}`,
        fullness(view),
      ],
    };
  };
};

const risk: Activity = (options) => {
  const { rules } = options;
  const { results, common, fullness } = trials(options, (throwDie) => throwDie());
  return (view) => {
    const { words, bust } = view;
    const { risk, roll } = words.young;
    const turnTotal = pointsAtStake(rules);
    const lost = results.filter((face) => face === bustOf(rules)).length;
    const wasLost = results.at(-1) === bustOf(rules);
    const both = [
      { name: risk.more, tone: 'blue', count: results.length - lost, isLatest: !wasLost },
      { name: risk.lost, tone: 'orange', count: lost, isLatest: wasLost },
    ];
    const latest = results.length ? { dice: results.slice(-1), tries: results.length } : undefined;
    const picture = html`<div class="side-by-side">
      ${outcomes(view, { turnTotal, highest: 0, latest })} ${piles(words, both, results.length)}
    </div>`;
    return {
      ...common(view, roll),
      question: risk.question(bust),
      prompt: risk.prompt(turnTotal, bust),
      stage: counting(view, risk.title, both, picture),
      measured: amongChances(both[0].count, results.length),
      findings: [counted(view, both), fullness(view)],
    };
  };
};

const turn: Activity = (options) => {
  const { rules } = options;
  const length = rollsInATurn(rules);
  const { results, common, fullness } = trials(options, (throwDie) => {
    const faces = [throwDie()];
    while (faces.length < length && faces.at(-1) !== bustOf(rules)) faces.push(throwDie());
    return {
      rolls: faces.map((face) => [face]),
      points: faces.includes(bustOf(rules)) ? 0 : sum(faces),
    };
  });
  return (view) => {
    const { words, bust } = view;
    const { turn, risk } = words.young;
    const latest = results.at(-1);
    const kept = results.filter(({ points }) => points).length;
    const both = [
      { name: turn.kept, tone: 'blue', count: kept, isLatest: !!latest?.points },
      { name: risk.lost, tone: 'orange', count: results.length - kept, isLatest: !latest?.points },
    ];
    const picture = [
      turnRow(view, results.length, latest),
      turnPiles(view, both, results.length, latest),
    ];
    return {
      ...common(view, turn.roll),
      question: turn.question,
      prompt: turn.prompt(length, bust),
      stage: counting(view, turn.title, both, picture),
      measured: latest && { at: (TURNS * kept) / results.length },
      findings: [counted(view, both), fullness(view)],
    };
  };
};

export const YOUNG_ACTIVITIES: Partial<Record<ActivityName, Activity>> = { dice, risk, turn };
