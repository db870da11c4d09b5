import { nameKey } from '../../../../core/people/names.js';
import type { Submission } from '../../../../stored/bots.js';
import { fileId } from './files.js';

const MARKER = /^[ \t]*(?:\/\/|#)[ \t]*bot[ \t]*:(.*)$/gim;
const DEFINITION = /^(export +(default +)?)?((function|def) +bot *\(|(const|let|var) +bot *=)/gm;

/** Each pasted bot is its own student, since two may have one name. */
export const pastedBot = (name: string, code: string): Submission => ({
  id: `paste ${nameKey(name)} ${fileId({ code })}`,
  name: name || 'Bot',
  from: 'paste',
  files: [{ code }],
});

/** Splits pasted text at each `// bot: name` or `# bot: name`, or names what is wrong with it. */
export function pastedIn(text: string): Submission[] | 'noPaste' | 'runTogether' {
  const [before, ...rest] = text.split(MARKER);
  const parts = [{ name: '', code: before }];
  for (let at = 0; at < rest.length; at += 2)
    parts.push({ name: rest[at].trim(), code: rest[at + 1].replace(/^\r?\n/, '') });
  const given = parts.filter(
    ({ name, code }) => name || code.replace(/^[ \t]*(\/\/|#).*$/gm, '').trim(),
  );
  if (!given.length) return 'noPaste';
  if (given.some(({ code }) => (code.match(DEFINITION)?.length ?? 0) > 1)) return 'runTogether';
  return given.map(({ name, code }) => pastedBot(name, code));
}
