import type { Feature } from '../feature.js';
import type { CoachScene } from './scene.js';

/** The coach, with the solver. An optimal computer needs it too. */
export const coach: Feature = ({ game, lazy }) => {
  const view = lazy.add({
    name: 'coach',
    isNeeded: () => game.needsSolver,
    load: () => import('./panel.js'),
    start({ analysis, coachPanel, latestVerdict }) {
      game.useSolver(analysis);
      return { coachPanel, latestVerdict };
    },
  });
  return {
    advice: (scene) => view.value?.coachPanel(scene as CoachScene),
    remark: (scene) => view.value?.latestVerdict(scene as CoachScene),
    classes: () => ({
      reviewing: !!view.value && game.phase.kind === 'over' && game.coach.isSpeaking,
    }),
  };
};
