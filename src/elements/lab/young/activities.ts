import { html } from 'lit';
import { roller } from '../../../core/engine/dice.js';
import { bustOf, distinctFaces } from '../../../core/engine/rules.js';
import { die, dieFor } from '../../../ui/controls/dice.js';
import type { Activity, View } from '../activity.js';
import { button, runButtons } from '../controls.js';
import type { ActivityName } from '../settings.js';
import { piles } from './piles.js';
import { TURNS, bustWays, chanceOf, pointsAtStake, rollsInATurn } from './questions.js';

type Options = Parameters<Activity>[0];

/** At most this many things are drawn, as no child would count more. */
const MOST_THINGS = 200;

/** A trial that is done a few times at a press, and what it has given. `onChange` hears of new results, or of none for a fresh start. */
function trials<Result>(
  { rules, seed, jobs }: Options,
  trial: (throwDie: () => number) => Result,
  onChange?: (added?: Result[]) => void,
) {
  let throwDice = roller(rules, seed);
  const results: Result[] = [];
  const run = (times: number) =>
    jobs.experiment(async () => {
      const length = Math.min(times, MOST_THINGS - results.length);
      const added = Array.from({ length }, () => trial(() => throwDice()[0]));
      results.push(...added);
      onChange?.(added);
    });
  const startAgain = () => {
    jobs.cancelExperiment();
    throwDice = roller(rules, seed);
    results.length = 0;
    onChange?.();
  };
  return {
    results,
    controls: ({ words }: View, label: (times: number) => string) =>
      runButtons(
        [1, TURNS],
        label,
        results.length < MOST_THINGS ? run : undefined,
        button(words.reset, startAgain),
      ),
    fullness: ({ words }: View) => results.length === MOST_THINGS && words.young.full,
  };
}

const pictureOf =
  (options: Options, { words }: View) =>
  (face: number) =>
    die(dieFor(options, face, words.number));

const dice: Activity = (options) => {
  const { rules, variant, countRolls } = options;
  const faces = distinctFaces(rules.faces);
  const countsIn = (rolls: number[]) =>
    faces.map((face) => rolls.filter((one) => one === face).length);
  const { results, controls, fullness } = trials(
    options,
    (throwDie) => throwDie(),
    (added) => countRolls(added && countsIn(added)),
  );
  return (view) => {
    const { words, bust, revealed } = view;
    const { young } = words;
    const picture = pictureOf(options, view);
    const nameOf = (face: number) => (variant === 'piglet' && !face ? bust : words.number(face));
    const busts = results.filter((face) => face === bustOf(rules)).length;
    return {
      question: young.dice.question,
      prompt: young.dice.prompt,
      controls: controls(view, words.dice.roll),
      findings: [
        results.length ? young.dice.found(results.length, busts, bust) : words.dice.unrolled,
        revealed && `${young.dice.ask(bust)} ${chanceOf(view, rules, bustWays(rules)).answerText}`,
        fullness(view),
      ],
      readings: [],
      figures: [
        piles(
          words,
          young.dice.title,
          faces.map((face) => ({
            name: nameOf(face),
            picture: picture(face),
            things: results.filter((one) => one === face).map(picture),
          })),
        ),
      ],
    };
  };
};

/** Says how many are in each of two piles. */
const counted = ({ words }: View, both: { name: string; things: unknown[] }[]) =>
  both.map(({ name, things }) => `${words.of(name, words.number(things.length))}.`).join(' ');

const risk: Activity = (options) => {
  const { rules } = options;
  const { results, controls, fullness } = trials(options, (throwDie) => throwDie());
  return (view) => {
    const { words } = view;
    const { risk } = words.young;
    const picture = pictureOf(options, view);
    const prompt = risk.prompt(pointsAtStake(rules));
    const both = [
      { name: risk.more, things: results.filter((face) => face !== bustOf(rules)).map(picture) },
      { name: risk.lost, things: results.filter((face) => face === bustOf(rules)).map(picture) },
    ];
    return {
      question: risk.question,
      prompt,
      controls: controls(view, words.dice.roll),
      findings: [counted(view, both), fullness(view)],
      readings: [],
      figures: [piles(words, risk.title, both)],
    };
  };
};

const turn: Activity = (options) => {
  const { rules } = options;
  const rolls = rollsInATurn(rules);
  const { results, controls, fullness } = trials(options, (throwDie) => {
    const faces = [throwDie()];
    while (faces.length < rolls && faces.at(-1) !== bustOf(rules)) faces.push(throwDie());
    return faces;
  });
  return (view) => {
    const { words } = view;
    const { turn, risk } = words.young;
    const picture = pictureOf(options, view);
    const points = results.map((faces) =>
      faces.includes(bustOf(rules)) ? 0 : faces.reduce((sum, face) => sum + face),
    );
    const both = [
      {
        name: turn.kept,
        things: points
          .filter(Boolean)
          .map((kept) => html`<i .textContent=${words.number(kept)}></i>`),
      },
      { name: risk.lost, things: points.filter((kept) => !kept).map(() => picture(bustOf(rules))) },
    ];
    const latest = results.at(-1) ?? [];
    return {
      question: turn.question,
      prompt: turn.prompt(rolls),
      controls: [
        controls(view, turn.roll),
        html`<div
          class="pile"
          role="img"
          aria-label=${words.of(words.turn.recent, words.list(latest.map(words.number)))}
        >
          <span .textContent=${words.turn.recent}></span>${latest.map(picture)}
        </div>`,
      ],
      findings: [counted(view, both), fullness(view)],
      readings: [],
      figures: [piles(words, turn.title, both)],
    };
  };
};

export const YOUNG_ACTIVITIES: Partial<Record<ActivityName, Activity>> = { dice, risk, turn };
