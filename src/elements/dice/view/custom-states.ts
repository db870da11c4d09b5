import type { ReactiveElement } from 'lit';
import type { GameController } from '../../../core/game/game-controller.js';
import { isLocal } from '../../../core/game/settings.js';
import { moodOf } from './arena.js';

function statesOf({ settings, play: { game, last }, phase }: GameController): string[] {
  const { seats } = settings;
  const isOurs = (seat: number) => !seats[seat].strategy && isLocal(settings, seat);
  const mood = moodOf(settings, game, last);
  if (phase.kind !== 'over') {
    const isWaiting = seats[game.current].strategy && phase.kind !== 'waiting-for-dice';
    return isWaiting ? [mood, 'waiting'] : [mood];
  }
  if (isOurs(phase.winner)) return [mood, 'over', 'won'];
  return seats.some((_, seat) => isOurs(seat)) ? [mood, 'over', 'lost'] : [mood, 'over'];
}

/** Keeps the element's `:state()` true to the game, in browsers that have custom states. */
export function showCustomStates(host: ReactiveElement, game: GameController): void {
  if (!globalThis.CSS?.supports('selector(:state(over))')) return;
  // A page's subclass may have states of its own, so only these are removed.
  let shown: string[] = [];
  host.addController({
    hostUpdate() {
      const { states } = host.attachInternals();
      const wanted = statesOf(game);
      for (const state of shown) if (!wanted.includes(state)) states.delete(state);
      for (const state of wanted) states.add(state);
      shown = wanted;
    },
  });
}
