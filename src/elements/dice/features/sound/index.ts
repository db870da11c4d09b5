import type { Feature } from '../feature.js';

/** A short sound for each move, while `sound` is on. */
export const sound: Feature = ({ host, game, lazy }) => {
  lazy.add({
    name: 'sound',
    isNeeded: () => game.settings.sound,
    load: () => import('./sounds.js'),
    start: ({ playSounds }) => playSounds(host, game),
  });
  return {};
};
