import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameController } from '../../../core/game/game-controller.js';
import type { PlayEvent } from '../../../core/game/session/play.js';

/** A page that rejoins a long game should not have all of it read out. */
const MOST_AT_ONCE = 50;

/** What the status has to announce: all that has happened since it last spoke. */
export class Announcements implements ReactiveController {
  events: PlayEvent[] = [];
  /** Rises with each change, so that the view can tell a 4 from the 4 before it. */
  revision = 0;
  /** Whether the other page has just ended a game in progress. */
  wasRestarted = false;
  /** What the player has asked to hear since the last move. Each request is a new object. */
  askedFor?: { text: string };
  readonly #host: ReactiveControllerHost;
  #spoken = false;

  constructor(host: ReactiveControllerHost, game: GameController) {
    this.#host = host;
    host.addController(this);
    game.onChange(({ events, isPeersRestart = false }) => {
      this.wasRestarted = isPeersRestart;
      this.askedFor = undefined;
      const unspoken = this.#spoken || !events.length ? [] : this.events;
      const latest = events.filter(({ kind }) => kind !== 'start');
      this.events = [...unspoken, ...latest].slice(-MOST_AT_ONCE);
      this.revision++;
      this.#spoken = false;
    });
  }

  say(text: string): void {
    this.askedFor = { text };
    this.#host.requestUpdate();
  }

  leaveUnspoken(): void {
    this.askedFor = { text: '' };
  }

  hostUpdated(): void {
    this.#spoken = true;
  }
}
