// A camera reads a small QR code far more surely than a large one, so a long code is shown in parts.

const LONGEST_WHOLE = 420;
const LONGEST_PART = 280;
/** A part has the code's checksum, its own number, the number of parts, and its piece of the code. */
const PART = /PIGQ(\w{7})\.(\d+)\.(\d+)\.([\w-]+)/g;

export function qrTextsOf(code: string): string[] {
  if (code.length <= LONGEST_WHOLE) return [code];
  const count = Math.ceil(code.length / LONGEST_PART);
  const length = Math.ceil(code.length / count);
  return Array.from(
    { length: count },
    (_, at) =>
      `PIGQ${code.slice(-7)}.${at + 1}.${count}.${code.slice(at * length, (at + 1) * length)}`,
  );
}

/** Gathers the parts of any number of pupils' codes, in any order. */
export class CodeParts {
  readonly #pieces = new Map<string, Map<number, string>>();

  /** Puts the whole code in place of each part that completes one, and says how far the last of the others has got. */
  take(text: string): { text: string; progress?: [have: number, count: number] } {
    let progress: [number, number] | undefined;
    const joined = text.replace(PART, (_, checksum, number, count, piece) => {
      const pieces = this.#pieces.get(checksum) ?? new Map<number, string>();
      this.#pieces.set(checksum, pieces.set(Number(number), piece));
      progress = pieces.size < count ? [pieces.size, Number(count)] : undefined;
      return progress
        ? ''
        : [...pieces]
            .sort(([a], [b]) => a - b)
            .map(([, one]) => one)
            .join('');
    });
    return { text: joined, progress };
  }
}
