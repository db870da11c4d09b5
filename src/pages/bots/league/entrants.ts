import { nameKey } from '../../../core/people/names.js';
import { toldApart } from '../../../core/settings/names.js';
import type { Entrant, HandedIn } from '../../../stored/bots.js';
import { isAnyones } from './owners.js';

/** All of a student's files, with the one that is marked first. */
export const filesOf = ({ path, code, language, why, others = [] }: Entrant): HandedIn[] => [
  { path, code, language, why },
  ...others,
];

export const withFiles = (
  { name, student, lmsId }: Omit<Entrant, 'code'>,
  [used, ...others]: HandedIn[],
): Entrant => ({
  name,
  student,
  lmsId,
  ...used,
  others: others.length ? others : undefined,
});

/** One row in place of two. It keeps the name of `into`, and its file if that has code. */
export function merged(into: Entrant, other: Entrant): Entrant {
  const [first, second] = into.code ? [into, other] : [other, into];
  const identity =
    into.lmsId || !other.lmsId
      ? into
      : { ...other, name: into.name, student: other.student ?? other.name };
  return withFiles(identity, [...filesOf(first), ...filesOf(second)]);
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
  for (const { name, code, lmsId, path } of gone) {
    const at = kept.findIndex(
      (one) => one.name === name && one.code === code && one.lmsId === lmsId && one.path === path,
    );
    if (at >= 0) kept.splice(at, 1);
  }
  return kept;
}

const keyOf = ({ name, student = name, path }: Entrant) => nameKey(student || `/${path}`);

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
    return areOneStudents && (one.lmsId || !isAnyones(keyOf(one)))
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
