import { dicePicture } from '../../../ui/pictures/dice.js';
import { bustName } from '../../../ui/charts/rules-text.js';
import { Tally, longRunOf } from '../../../ui/charts/tally.js';
import { roller } from '../../../core/engine/dice.js';
import { rollChancesOf } from '../../../core/engine/odds.js';
import { distinctFaces } from '../../../core/engine/rules.js';
import { button } from '../../../ui/controls/buttons.js';
import { MAX_ROLLS } from '../settings.js';
import type { Show } from '../show.js';

export const dice: Show = ({ rules, seed }) => {
  const longRun = longRunOf(rules);
  const newPile = () => ({ tally: new Tally(rules), throwDice: roller(rules, seed ?? undefined) });
  let pile = newPile();

  function tallyOf(rolls: number): Tally {
    if (rolls < pile.tally.rolls) pile = newPile();
    while (pile.tally.rolls < rolls) pile.tally.add(pile.throwDice());
    return pile.tally;
  }

  return ({ words, settings, change }) => {
    const { rolls } = settings;
    const bust = bustName(words, settings);
    const rollButton = (times: number) =>
      button({
        label: words.dice.roll(times),
        enabled: rolls < MAX_ROLLS,
        repeats: true,
        act: () => change('rolls', Math.min(MAX_ROLLS, Math.max(rolls, pile.tally.rolls) + times)),
      });
    return {
      title: words.dice.facesTitle,
      labels: [
        words.strategy.count.rolls,
        words.dice.anyRoll(bust),
        words.dice.afterRun(longRun, bust),
      ],
      control: [
        rollButton(10),
        rollButton(1000),
        button({ label: words.reset, act: () => change('rolls', 0) }),
      ],
      find() {
        const tally = tallyOf(rolls);
        const counts = distinctFaces(rules.faces).map((face) => tally.faces[face] ?? 0);
        const shares = [0, longRun].map((run) => tally.after(run).share);
        return {
          reading: { rolls, counts },
          values: [
            words.number(rolls),
            ...shares.map((share) => (share === undefined ? words.unknown : words.percent(share))),
          ],
          sentence: `${tally.inWords(words, longRun, bust)} ${words.dice.noMemory(rollChancesOf(rules).loss)}`,
          figure: dicePicture({ ...settings, words, revealed: true }, tally),
        };
      },
    };
  };
};
