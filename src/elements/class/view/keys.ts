import { faceOfKey } from '../../../ui/controls/face-buttons.js';
import { NameSearch } from './name-search.js';
import type { ClassScene } from './scene.js';

/** Runs a round from the keyboard, wherever in the card the focus is. */
export class RoundKeys {
  readonly #search = new NameSearch();

  onKey(event: KeyboardEvent, { controller, names }: ClassScene, undo: () => void): void {
    const { key, altKey, ctrlKey, metaKey, repeat } = event;
    const { setup, game } = controller;
    const card = event.currentTarget as HTMLElement;
    const group = card.querySelector<HTMLElement>('.pupils');
    // A layout with no Latin letters has its shortcuts where a US keyboard does.
    const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'z' : event.code === 'KeyZ';
    if ((ctrlKey || metaKey) && isZ && !event.shiftKey) {
      event.preventDefault();
      return undo();
    }
    if (altKey || ctrlKey || metaKey || !group || key === 'Shift') return;
    // A key that is held down would roll on and on.
    if (repeat && key === 'Enter') return event.preventDefault();

    if (key === ' ' && this.#search.takesSpace(event, names)) {
      event.preventDefault();
      return group.focus({ preventScroll: true });
    }

    const isDigit = /^\d$/.test(key);
    const isManual = setup.rollMode === 'manual';
    const face = isManual ? faceOfKey(event, setup.rules.faces) : undefined;
    const isRoll =
      (isManual ? face !== undefined : key === '0') && !this.#search.wantsDigit(key, names);
    if (!isRoll && !isDigit && !/^\p{L}$/u.test(key)) return this.#search.reset();
    event.preventDefault();
    if (repeat) return;

    if (isRoll) {
      this.#search.reset();
      // The focus is moved off any button, which the next Space would otherwise press.
      group.focus({ preventScroll: true });
      return face === undefined ? controller.roll([]) : controller.enter(face);
    }
    const tiles = [...group.querySelectorAll('button')];
    const people = [...names.keys()].filter((seat) => !setup.seats[seat].strategy);
    const standing = people.filter((seat) => game.satAt[seat] === null);
    const seated = people.filter((seat) => game.satAt[seat] !== null);
    const seat = this.#search.type(
      event,
      names,
      { standing, seated },
      tiles.indexOf(event.target as HTMLButtonElement),
    );
    (seat === undefined ? group : tiles[seat]).focus();
  }

  /** The names that the letters typed so far could be, when a Space could not seat anyone. */
  undecided(names: string[]): string[] {
    return this.#search.undecided(names);
  }

  /** Forgets the letters typed so far, as the teacher has gone over to the mouse. */
  onClick(): void {
    this.#search.reset();
  }
}
