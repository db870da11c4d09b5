import { plainText } from '../../../core/people/names.js';

/** After this many milliseconds, a letter begins another name. */
const PAUSE_MS = 1200;

const numberIn = (name: string) => /\d+/.exec(name)?.[0];

/** Finds a pupil as their name is typed: "is" for Isla, or "p12" for Player 12. */
export class NameSearch {
  #letters = '';
  #digits = '';
  #typedAt = 0;

  reset(): void {
    this.#letters = this.#digits = '';
  }

  /** Whether this digit goes on with the number of a name that is being typed. */
  wantsDigit(digit: string, names: string[]): boolean {
    return (
      !!(this.#letters || this.#digits) &&
      this.#beginning(names).some((name) => numberIn(name)?.startsWith(this.#digits + digit))
    );
  }

  /** The names that the teacher must still choose between, after a shared name and Space. */
  undecided(names: string[]): string[] {
    return this.#letters.endsWith(' ') && !this.#digits ? this.#beginning(names) : [];
  }

  #beginning(names: string[]): string[] {
    return names.filter((name) => plainText(name).startsWith(this.#letters));
  }

  /** Takes a Space as part of a name, where it follows a first name that several share. Says whether it did. */
  takesSpace({ timeStamp }: KeyboardEvent, names: string[]): boolean {
    const start = `${this.#letters} `;
    if (this.#digits || names.filter((name) => plainText(name).startsWith(start)).length < 2)
      return false;
    this.#letters = start;
    this.#typedAt = timeStamp;
    return true;
  }

  /**
   * Returns the seat that the letters now match. Standing pupils come first. `focused` is the
   * previous match.
   */
  type(
    { key, timeStamp }: KeyboardEvent,
    names: string[],
    { standing, seated }: Record<'standing' | 'seated', number[]>,
    focused: number,
  ): number | undefined {
    const isFresh = timeStamp - this.#typedAt > PAUSE_MS || !!this.#digits;
    this.#typedAt = timeStamp;
    const found = () => {
      const first = [...standing, ...seated].filter((seat) =>
        plainText(names[seat]).startsWith(this.#letters),
      );
      // Seated pupils are left out, or a surname typed after a first name and Space would stand
      // them up again.
      const bySurname = standing.filter((seat) =>
        plainText(names[seat]).includes(` ${this.#letters}`),
      );
      return first.length ? first : bySurname;
    };
    if (/\d/.test(key)) {
      this.#digits += key;
      return found().find((seat) => numberIn(names[seat]) === this.#digits);
    }

    const letter = plainText(key);
    const isAgain = this.#letters === letter;
    this.#digits = '';
    this.#letters = isFresh ? letter : this.#letters + letter;
    if (isAgain && !found().length) this.#letters = letter;
    const matches = found();
    // One letter, pressed again, goes on to the next who begins with it.
    return matches[
      isAgain && this.#letters === letter ? (matches.indexOf(focused) + 1) % matches.length : 0
    ];
  }
}
