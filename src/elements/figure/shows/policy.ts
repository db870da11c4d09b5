import { scoreMap, type Cell } from '../../../ui/charts/map.js';
import { scoreboard } from '../../../ui/pictures/scoreboard.js';
import type { Show } from '../show.js';

export const policy: Show =
  ({ rules }) =>
  ({ words, settings, exact, change }) => {
    const chosen = settings.scores as Cell;
    const choose = settings.controls
      ? (cell: Cell) => change('scores', cell.join(', '))
      : undefined;
    const { firstHold, winChance, mapTitle } = words.policy;
    return {
      title: mapTitle,
      labels: [firstHold, winChance],
      find() {
        const play = exact.perfectPlay(rules);
        if (!play) return undefined;
        const chance = play.solution.winChance(...chosen, 0);
        const stretches = play.stretchesAt(chosen);
        const holdAt = stretches.find(({ holds }) => holds)?.first ?? null;
        const map = scoreMap(words, {
          size: rules.target,
          firstHolds: play.firstHolds,
          chosen,
          choose,
        });
        return {
          reading: { winChance: chance, holdAt },
          values: [holdAt ? words.number(holdAt) : words.unknown, words.percent(chance)],
          sentence: `${words.policy.found(...chosen, chance)} ${words.policy.plan(stretches)}`,
          figure: { ...map, picture: [scoreboard({ ...settings, words }, chosen), map.picture] },
        };
      },
    };
  };
