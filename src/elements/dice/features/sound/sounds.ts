import type { ReactiveElement } from 'lit';
import { SoundController } from '../../../../ui/element/sound-controller.js';
import type { GameController } from '../../../../core/game/game-controller.js';

/** Gives each move its sound, while `sound` is on. */
export function playSounds(host: ReactiveElement, game: GameController): void {
  const sounds = new SoundController(host, () => game.settings.sound);
  game.onChange(({ events }) => {
    const event = events.at(-1);
    if (event?.kind !== 'move') return;
    const { outcome = 'roll' } = event.move;
    sounds.play(outcome === 'wipe' ? 'bust' : outcome);
  });
}
