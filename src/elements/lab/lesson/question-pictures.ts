import { html } from 'lit';
import { roller } from '../../../core/engine/dice.js';
import { bustOf, diceIn, effectOf } from '../../../core/engine/rules.js';
import { titleOf } from '../../../ui/charts/strategy-text.js';
import { diceRow } from '../../../ui/pictures/dice-row.js';
import { race } from '../../../ui/pictures/race.js';
import { outcomes } from '../../../ui/pictures/risk.js';
import type { PictureScene } from '../../../ui/pictures/scene.js';
import { scoreboard } from '../../../ui/pictures/scoreboard.js';
import type { ActivityName, Level } from '../settings.js';
import { pointsAtStake, rollsInATurn } from '../young/questions.js';
import type { Scenario } from './scenario.js';

/** The two pictures of one activity's questions. Neither may give its answer away. */
interface Pictures {
  /** `mark` is the prediction that is being placed. */
  prediction(scene: PictureScene, scenario: Scenario, mark?: number): unknown;
  check(scene: PictureScene, scenario: Scenario, facts: number[]): unknown;
}

/** With dice that nearly always bust, an example gives up looking for safe rolls after this many. */
const MOST_THROWS = 20_000;

/** Rolls with no bust, the same every time, until `isEnough` holds. */
function safeRolls({ rules }: PictureScene, isEnough: (rolls: number, points: number) => boolean) {
  const throwDice = roller(rules, 'example');
  const rolls: number[][] = [];
  let points = 0;
  for (let thrown = 0; thrown < MOST_THROWS && !isEnough(rolls.length, points); thrown++) {
    const dice = throwDice();
    const effect = effectOf(rules, dice);
    if (typeof effect !== 'number') continue;
    rolls.push(dice);
    points += effect;
  }
  return { rolls, points };
}

const run = (scene: PictureScene, length: number, toCome: number) =>
  diceRow(scene, { rolls: safeRolls(scene, (rolls) => rolls === length).rolls, toCome });

/** One turn that banks, and one that a bust ends. */
function twoTurns(scene: PictureScene, { rolls, points }: ReturnType<typeof safeRolls>) {
  const { rules, words } = scene;
  const other = rules.faces.find((face) => face !== bustOf(rules))!;
  const bust = [bustOf(rules), other].slice(0, diceIn(rules));
  return html`<div class="examples">
    ${diceRow(scene, { rolls, result: words.number(points) })}
    ${diceRow(scene, { rolls: [...rolls.slice(1, 3), bust], result: words.number(0) })}
  </div>`;
}

const turnTo = (scene: PictureScene, threshold: number) =>
  safeRolls(scene, (_, points) => points >= Math.min(threshold, scene.rules.target));

const STANDARD: Record<ActivityName, Pictures> = {
  dice: {
    prediction: (scene, scenario) => run(scene, scenario.run, 1),
    check: (scene, _, [length, next]) => run(scene, length, next),
  },
  risk: {
    prediction: (scene, { riskRange }, mark = Math.round(riskRange / 2)) =>
      outcomes(scene, { turnTotal: mark, highest: riskRange }),
    check: (scene, _, [times]) =>
      outcomes(scene, { turnTotal: 0, highest: 0, times, isUnknown: true }),
  },
  turn: {
    prediction: (scene, { turn }) => twoTurns(scene, turnTo(scene, turn)),
    check: (scene, { turn }) =>
      diceRow(scene, { rolls: turnTo(scene, turn).rolls.slice(0, 2), toCome: 3, result: '?' }),
  },
  duel: {
    prediction({ words }, { duel }, mark) {
      const [a, b] = duel.map((points) => titleOf(words, { kind: 'hold-at', points }));
      const share = mark === undefined ? undefined : mark / 100;
      return race([
        { letter: 'A', name: a, share },
        { letter: 'B', name: b, share: share === undefined ? undefined : 1 - share },
      ]);
    },
    check: ({ words }, _, [, wins, games]) =>
      race([
        { letter: 'X', share: wins / games, text: words.number(wins) },
        { letter: 'Y', share: 1 - wins / games, text: words.number(games - wins) },
      ]),
  },
  policy: {
    prediction: (scene, { policy }, mark) => scoreboard(scene, policy, mark),
    check: (scene, { policy }, [, own, rival, total]) =>
      total ? scoreboard(scene, [own, rival], total) : scoreboard(scene, policy),
  },
};

const YOUNG: Partial<Record<ActivityName, Pictures>> = {
  dice: {
    prediction: (scene) => diceRow(scene, { rolls: scene.rules.faces.map((face) => [face]) }),
    check: (scene, _, [length]) => run(scene, length, 1),
  },
  risk: {
    prediction: (scene) => outcomes(scene, { turnTotal: pointsAtStake(scene.rules), highest: 0 }),
    check: (scene, _, [gain]) =>
      diceRow(scene, { rolls: [[gain], [bustOf(scene.rules)]], result: '?' }),
  },
  turn: {
    prediction: (scene) =>
      twoTurns(
        scene,
        safeRolls(scene, (rolls) => rolls === rollsInATurn(scene.rules)),
      ),
    check: (scene, _, gains) => diceRow(scene, { rolls: gains.map((gain) => [gain]), result: '?' }),
  },
};

export const picturesOf = (level: Level, name: ActivityName): Pictures =>
  (level === 'young' && YOUNG[name]) || STANDARD[name];
