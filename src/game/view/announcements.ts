import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameController } from '../game-controller.js';
import type { PlayEvent } from '../session/play.js';

/** A page that rejoins a long game should not have all of it read out. */
const MOST_AT_ONCE = 50;

/** What the status has to announce: all that has happened since it last spoke. */
export class Announcements implements ReactiveController {
  events: PlayEvent[] = [];
  /** Rises with each change, so that the view can tell a 4 from the 4 before it. */
  revision = 0;
  #spoken = false;

  constructor(host: ReactiveControllerHost, game: GameController) {
    host.addController(this);
    game.onChange(({ events }) => {
      const unspoken = this.#spoken || !events.length ? [] : this.events;
      const news = events.filter(({ kind }) => kind !== 'start');
      this.events = [...unspoken, ...news].slice(-MOST_AT_ONCE);
      this.revision++;
      this.#spoken = false;
    });
  }

  hostUpdated(): void {
    this.#spoken = true;
  }
}
