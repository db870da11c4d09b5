import { toldApart } from '../../../core/settings/names.js';
import type { Language } from '../language.js';

export interface Entrant {
  name: string;
  code: string;
  /** The language that the file's extension shows. Without it, the language is guessed from the code. */
  language?: Language;
  /** The student's name alone, when `name` also includes a file's path, as in "Ada (a.js)". */
  student?: string;
  /** The student's number in the learning platform, which tells apart two students with the same name. */
  lmsId?: string;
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

/** Removes one match for each entrant in `gone`. It matches by name and code, as another browser tab may have changed the list. */
export function without(entrants: Entrant[], gone: Entrant[]): Entrant[] {
  const kept = [...entrants];
  for (const { name, code } of gone) {
    const at = kept.findIndex((one) => one.name === name && one.code === code);
    if (at >= 0) kept.splice(at, 1);
  }
  return kept;
}

const keyOf = ({ name, student = name }: Entrant) => student.normalize().toLowerCase();

const mayBeOneStudent = (a: Entrant, b: Entrant) =>
  keyOf(a) === keyOf(b) && (!a.lmsId || !b.lmsId || a.lmsId === b.lmsId);

/**
 * Finds the entrants that the added ones replace. A new file replaces a student's earlier work only
 * when it is clear which student that is. Otherwise it replaces only identical code.
 */
export function replacedBy(entrants: Entrant[], added: Entrant[]): Entrant[] {
  const replaced = added.flatMap((one) => {
    const earlier = entrants.filter((old) => mayBeOneStudent(old, one));
    const areOneStudents =
      earlier.length === 1 || earlier.every((old) => old.student && old.lmsId === earlier[0].lmsId);
    return areOneStudents && keyOf(one) !== UNNAMED.toLowerCase()
      ? earlier
      : earlier.filter(({ code }) => code === one.code);
  });
  return entrants.filter((old) => replaced.includes(old));
}

/** Gives each entrant a unique label. Students with the same name get their `lmsId` added, if they have one. */
export function labelsOf(entrants: Entrant[]): string[] {
  const labels = entrants.map((one) => {
    const isShared = entrants.some((other) => other !== one && other.name === one.name);
    return isShared && one.lmsId ? `${one.name} #${one.lmsId}` : one.name;
  });
  return toldApart(labels, String);
}
