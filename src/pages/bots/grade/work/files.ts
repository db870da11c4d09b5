import { hash } from '../../../../core/engine/hash.js';
import type { Decisions, HandedIn, Submission } from '../../../../stored/bots.js';

/** A student keeps this many files, as the browser's storage is small. */
export const MOST_FILES = 10;

const TEST = /(^|[/_])tests?[/_]|[._]test\.\w+$/i;

/** The same code has the same id under any name. A file with no code is known by its path. */
export const fileId = ({ code, path }: HandedIn) =>
  hash(code.trim().replaceAll('\r', '') || `${path}`).toString(36);

export const definesBot = (code: string) =>
  /\b(def|function)\s+bot\b|\bbot\s*=|module\.exports|export\s+default/i.test(code);

const isTest = ({ path = '' }: HandedIn) => TEST.test(path);

/** The likeliest to be marked comes first: one that defines a bot, is no test, and is from the latest attempt. */
export function inOrder(files: HandedIn[]): HandedIn[] {
  const worth = (file: HandedIn) => [
    Number(definesBot(file.code)),
    Number(!!file.code),
    Number(!isTest(file)),
    Number(!/(^|[\W_])(old|draft)[\W_][^/]*$/i.test(file.path ?? '')),
    Number(!!file.language),
    file.attempt ?? 0,
    file.added ?? 0,
    file.time ?? 0,
  ];
  const { compare } = new Intl.Collator('en', { numeric: true });
  const byWorth = (a: HandedIn, b: HandedIn) =>
    worth(b)
      .map((value, at) => value - worth(a)[at])
      .find(Boolean) ?? compare(b.path ?? '', a.path ?? '');
  return [...files].sort(byWorth);
}

/** The different bots among some files, the likeliest first. */
export function botsAmong(files: HandedIn[]): HandedIn[] {
  const all = inOrder(files).filter(({ code }) => definesBot(code));
  const bots = all.some((file) => !isTest(file)) ? all.filter((file) => !isTest(file)) : all;
  return bots.filter(
    (file, at) => bots.findIndex((other) => fileId(other) === fileId(file)) === at,
  );
}

/** The ids of the files that the teacher has picked or set apart. */
export const chosenFilesIn = ({ about }: Decisions) =>
  Object.values(about).flatMap(({ file, apart = [] }) => (file ? [...apart, file.id] : apart));

const isAmong = (files: HandedIn[], file: HandedIn) =>
  files.some((other) => other.path === file.path && fileId(other) === fileId(file));

/**
 * Adds submissions to the earlier ones. `isReplaced` says whether an earlier file gives way to the
 * ones that have come under the same id.
 */
export function withFilesOf(
  earlier: Submission[],
  added: Submission[],
  isReplaced: (file: HandedIn, by: Submission) => boolean = () => false,
): Submission[] {
  const all = new Map(earlier.map((one) => [one.id, one]));
  for (const one of added) {
    const before = all.get(one.id)?.files ?? [];
    const kept = before.filter((file) => isAmong(one.files, file) || !isReplaced(file, one));
    const fresh = one.files.filter((file) => !isAmong(before, file));
    all.set(one.id, { ...one, files: [...kept, ...fresh] });
  }
  return [...all.values()];
}

/**
 * A download from an LMS has all that a student now has there, so it replaces their older files.
 * Where only a name joins the two, or their times are equal, both stay, and the teacher is asked. `chosen` files always stay.
 */
export const withWork = (earlier: Submission[], added: Submission[], chosen: string[]) =>
  withFilesOf(earlier, added, (file, { from, files }) => {
    const isOlder = files.some(({ time = 0 }) => time > (file.time ?? 0));
    const isAnotherAttempt = files.some(({ attempt }) => attempt !== file.attempt);
    return from === 'lms' && isOlder && !isAnotherAttempt && !chosen.includes(fileId(file));
  });
