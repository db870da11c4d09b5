/** All that can happen in a game. `die` is the first of two real dice, entered by itself. */
export type Action =
  | { kind: 'roll'; dice: number[] }
  | { kind: 'die'; face: number }
  | { kind: 'hold' }
  | { kind: 'undo' };

/** The most entries that a session may have. */
export const MAX_ENTRIES = 100_000;
/** The length of the longest entry, which is `100+100;`. */
export const LONGEST_ENTRY = 8;

/**
 * A log is text, such as `4;3+5;2+;u;h;`. Adding to a string is cheap, and so are copying it,
 * storing it and asking whether one log goes on from another.
 */
export function entryOf(action: Action): string {
  switch (action.kind) {
    case 'roll':
      return `${action.dice.join('+')};`;
    case 'die':
      return `${action.face}+;`;
    case 'hold':
      return 'h;';
    case 'undo':
      return 'u;';
  }
}

/** Reads a log. Text that is no entry becomes an impossible roll, which the replay then refuses. */
export function actionsIn(log: string): Action[] {
  const entries = log.split(';').slice(0, -1);
  return entries.map((entry) => {
    if (entry === 'h') return { kind: 'hold' };
    if (entry === 'u') return { kind: 'undo' };
    const dice = entry.split('+').map((face) => parseInt(face, 10));
    return entry.endsWith('+') ? { kind: 'die', face: dice[0] } : { kind: 'roll', dice };
  });
}
