import type { Language } from '../language.js';

export interface Entrant {
  name: string;
  code: string;
  /** From its file's name. Without it, the code tells. */
  language?: Language;
}

export const UNNAMED = 'Bot';

const MARKER = /^[ \t]*(?:\/\/|#)[ \t]*bot[ \t]*:(.*)$/gim;
const DEFINITION = /^(export +(default +)?)?((function|def) +bot *\(|(const|let|var) +bot *=)/gm;

export const definesBot = (code: string) =>
  /\b(def|function)\s+bot\b|\bbot\s*=|module\.exports|export\s+default/.test(code);

/** Splits pasted text at each `// bot: name` or `# bot: name`. Gives a complaint if a part has two bots in it. */
export function entrantsIn(text: string): Entrant[] | string {
  const [before, ...rest] = text.split(MARKER);
  const entrants = [{ name: '', code: before }];
  for (let at = 0; at < rest.length; at += 2)
    entrants.push({ name: rest[at].trim(), code: rest[at + 1].replace(/^\r?\n/, '') });
  const given = entrants.filter(
    ({ name, code }) => name || code.replace(/^[ \t]*(\/\/|#).*$/gm, '').trim(),
  );
  if (!given.length) return 'Paste some code first.';
  if (given.some(({ code }) => (code.match(DEFINITION)?.length ?? 0) > 1)) {
    return 'There is more than one bot here. Put a line such as "// bot: Ada" or "# bot: Ada" above each.';
  }
  return given.map(({ name, code }) => ({ name: name || UNNAMED, code }));
}

/** One fewer of each that is `gone`. They are matched by what they hold, as another tab may have changed the list. */
export function without(entrants: Entrant[], gone: Entrant[]): Entrant[] {
  const kept = [...entrants];
  for (const { name, code } of gone) {
    const at = kept.findIndex((one) => one.name === name && one.code === code);
    if (at >= 0) kept.splice(at, 1);
  }
  return kept;
}

const keyOf = ({ name }: Entrant) => name.normalize().toLowerCase();

/** Those that `added` take the place of: the same file again, or the only one of its name. */
export function replacedBy(entrants: Entrant[], added: Entrant[]): Entrant[] {
  const isOnly = (one: Entrant, among: Entrant[]) =>
    among.filter((other) => keyOf(other) === keyOf(one)).length === 1;
  return entrants.filter((old) =>
    added.some(
      (one) =>
        keyOf(one) === keyOf(old) &&
        (one.code === old.code || (keyOf(one) !== UNNAMED.toLowerCase() && isOnly(old, entrants))),
    ),
  );
}
