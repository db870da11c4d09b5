import { roller } from '../../../core/engine/dice.js';
import { rollChancesOf } from '../../../core/engine/odds.js';
import { distinctFaces } from '../../../core/engine/rules.js';
import { isCoin } from '../../../core/settings/variants.js';
import { range, repeat } from '../../../core/state/repeat.js';
import { besideExact } from '../../../ui/charts/faces.js';
import { column } from '../../../ui/charts/figure.js';
import { plot } from '../../../ui/charts/plot.js';
import { Tally, longRunOf } from '../../../ui/charts/tally.js';
import { dicePicture } from '../../../ui/pictures/dice.js';
import type { Activity, View } from '../activity.js';
import { button, runButtons } from '../controls.js';

/** No bar is drawn from fewer cases, as 100% from one roll would teach the opposite of the lesson. */
const FEWEST_CASES = 5;

export const dice: Activity = ({
  rules,
  variant,
  piles,
  scenario,
  ownRolls,
  jobs,
  ask,
  countRolls,
}) => {
  const { loss } = rollChancesOf(rules);
  const faces = distinctFaces(rules.faces);

  const longRun = scenario?.run ?? longRunOf(rules);
  const { counted } = ownRolls;
  const hasOwnRolls = () => counted.idsFor(rules).length > 0;
  const [rolledBefore = 0] = piles.before ?? [];
  let showsOwn = hasOwnRolls() && !rolledBefore;
  let wasOneRoll = false;
  let tallied = counted.all;
  let tally = tallyOf(showsOwn);
  let throwDice = roller(rules, piles.seed);
  piles.counts = () => [showsOwn ? 0 : tally.rolls];

  /** Real rolls and the computer's are never counted together. */
  function tallyOf(own: boolean): Tally {
    const fresh = new Tally(rules);
    tallied = counted.all;
    if (own) for (const id of counted.idsFor(rules)) fresh.addBatch(tallied[id]);
    return fresh;
  }
  const show = (own: boolean) => {
    jobs.cancelExperiment();
    showsOwn = own;
    tally = tallyOf(own);
    throwDice = roller(rules, piles.newSeed());
  };
  const startAgain = ({ words }: View) => {
    const shown = showsOwn ? counted.idsFor(rules).filter((id) => id in tallied) : [];
    const clear = () => {
      counted.remove(shown);
      if (!showsOwn) countRolls();
      ownRolls.forgetOutcome();
      show(false);
    };
    if (!shown.length) return clear();
    const { rolls } = tally;
    ask({ text: () => words.own.askClear(rolls), onYes: clear, asker: '.start-again' });
  };
  const roll = (times: number) => {
    if (showsOwn) show(false);
    ownRolls.forgetOutcome();
    wasOneRoll = times === 1;
    jobs.experiment(async (work) => {
      const rolled = tally;
      const before = [...rolled.faces];
      await repeat(times, () => rolled.add(throwDice()))(work);
      countRolls(faces.map((face) => (rolled.faces[face] ?? 0) - (before[face] ?? 0)));
    });
  };

  // These rolls are in the pupil's report already.
  if (rolledBefore) jobs.experiment(repeat(rolledBefore, () => tally.add(throwDice())));

  function finding({ words, bust, revealed }: View): string {
    const seen = tally.inWords(words, longRun, bust);
    if (!revealed || !tally.after(longRun).cases) return seen;
    return `${seen} ${words.dice.noMemory(loss)}`;
  }

  const seriesName = ({ words }: View) => (showsOwn ? words.own.series : undefined);

  function runsFigure(view: View) {
    const { words, bust } = view;
    const runs = range(0, 2 * longRun);
    const cases = runs.map((run) => tally.cases[run] ?? 0);
    const busts = runs.map((run) => tally.busts[run] ?? 0);
    return plot(view, {
      title: words.dice.runsTitle(bust),
      x: { label: words.dice.run(FEWEST_CASES, bust), values: runs },
      y: { label: words.dice.shareOfBusts(bust), format: words.percent, tick: words.roundPercent },
      series: besideExact(
        view,
        runs.map((run) => (cases[run] >= FEWEST_CASES ? busts[run] / cases[run] : undefined)),
        runs.map(() => loss),
        seriesName(view),
      ),
      extra: [column(words.dice.cases, cases), column(words.dice.busts(bust), busts)],
    });
  }

  return (view) => {
    const { words, bust } = view;
    const { outcome } = ownRolls;
    const latest = wasOneRoll && !showsOwn && tally.latestRun.at(-1);
    // Another tab may have counted more.
    if (showsOwn && tallied !== counted.all) tally = tallyOf(true);
    const afterRun = tally.after(longRun).share;
    return {
      question: words.dice.question(bust),
      prompt: words.dice.prompt(bust),
      stage: dicePicture(view, tally, seriesName(view)),
      controls: runButtons(view, [1, 10, 1000, 100_000], words.dice.roll, roll),
      runOnce: () => roll(1),
      startAgain: () => startAgain(view),
      extras: [
        hasOwnRolls() && !showsOwn ? button(words.own.show, () => show(true), 'show-own') : '',
        ownRolls.render(words, rules, isCoin(variant), () => show(true)),
      ],
      // The usual chance is at the middle of the line.
      measured: { at: afterRun === undefined ? undefined : afterRun / loss / 2 },
      findings: [
        outcome?.text(words),
        latest && words.dice.rolled(words.list(latest.map(words.number))),
        !outcome?.isProblem && finding(view),
      ],
      hasProblem: outcome?.isProblem,
      readings: [0, longRun].map((run) => {
        const { share } = tally.after(run);
        return {
          label: run ? words.dice.afterRun(run, bust) : words.dice.anyRoll(bust),
          measured: share === undefined ? undefined : words.percent(share),
          exact: words.percent(loss),
        };
      }),
      figures: [runsFigure(view)],
    };
  };
};
