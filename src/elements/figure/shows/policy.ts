import { scoreMap, type Cell } from '../../../ui/charts/map.js';
import type { Show } from '../show.js';

export const policy: Show =
  ({ rules }) =>
  ({ words, settings, exact, change }) => {
    const chosen = settings.scores as Cell;
    const choose = settings.controls
      ? (cell: Cell) => change('scores', cell.join(', '))
      : undefined;
    const { score, opponentScore, firstHold, winChance, mapTitle } = words.policy;
    return {
      title: mapTitle,
      labels: [`${score} : ${opponentScore}`, firstHold, winChance],
      find() {
        const play = exact.perfectPlay(rules);
        if (!play) return undefined;
        const chance = play.solution.winChance(...chosen, 0);
        const stretches = play.stretchesAt(chosen);
        const holdAt = stretches.find(({ holds }) => holds)?.first ?? null;
        return {
          reading: { winChance: chance, holdAt },
          values: [
            chosen.map(words.number).join(' : '),
            holdAt ? words.number(holdAt) : words.unknown,
            words.percent(chance),
          ],
          sentence: `${words.policy.found(...chosen, chance)} ${words.policy.plan(stretches)}`,
          figure: scoreMap(words, {
            size: rules.target,
            firstHolds: play.firstHolds,
            chosen,
            choose,
          }),
        };
      },
    };
  };
