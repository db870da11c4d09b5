import type { Position } from '../../../core/engine/strategies.js';
import type { Language } from '../language.js';
import type { Fault } from './messages.js';

/** What is wrong with a bot, in words for its author. */
export class BotError extends Error {
  /** The line of the code that is at fault, if one is. */
  readonly line = Number(/^Line (\d+):/.exec(this.message)?.[1]) || undefined;
}

/** The bot could not be judged here, which does not show that it is wrong. It gets no mark. */
export class NoMarkError extends BotError {}

/** The bot ran out of time. A busy computer may be to blame. */
export class TimeError extends NoMarkError {}

/** This browser cannot run any bot safely. */
export class NoSandboxError extends Error {
  override message = 'This browser would not start the sandbox, so no bot was run.';
}

export const NO_PYTHON_HERE =
  'This is Python, which needs bots-python.html. It is the same page with Python inside: open it from the Bots page of the site.';

export const PYTHON_FAILED =
  'Python would not start, as this browser is too old for it or has WebAssembly turned off. Update the browser, or write the bot in JavaScript.';

/** Characters that word processors put into code. Each row has a pattern, its name, and what to type instead. */
const LOOKALIKES: [RegExp, string, string][] = [
  [/[\u2018\u2019\u201a\u2032\u00b4]/, 'a curly quote', "a straight quote, '"],
  [/[\u201c-\u201e\u2033\u00ab\u00bb]/, 'a curly quote', 'a straight quote, "'],
  [/[\u2010-\u2015\u2212]/, 'a dash', 'a minus, -'],
  [/\u2264/, 'a maths sign', '<='],
  [/\u2265/, 'a maths sign', '>='],
  [/\u2260/, 'a maths sign', '!='],
  [/\u00d7/, 'a maths sign', '*'],
  [/[\uff01-\uff5e]/, 'a full-width character', 'the ordinary one'],
  [/[\u200b-\u200f\u2060\u00ad]/, 'an invisible character', 'the line again'],
  [/[\u00a0\u2000-\u200a\u202f\u3000]/, 'a special space', 'an ordinary space'],
];

/** Operators that a beginner brings from elsewhere, and what each language has for them. */
const OPERATORS: Record<Language, [RegExp, string][]> = {
  python: [
    [/=>/, '>='],
    [/=</, '<='],
    [/&&/, 'and'],
    [/\|\|/, 'or'],
    [/===/, '=='],
  ],
  javascript: [
    [/=>(?= *\d)/, '>='],
    [/=</, '<='],
    [/\band\b/, '&&'],
    [/\bor\b/, '||'],
  ],
};

function wrongOperatorIn(line: string, language: Language): string | undefined {
  const code = line.replace(/(#|\/\/).*|(['"`]).*?\2/g, '');
  const [pattern, meant] = OPERATORS[language].find(([one]) => one.test(code)) ?? [];
  return pattern && `Write ${meant} in place of ${pattern.exec(code)![0]}`;
}

/** Matches the error that each browser, and Python, gives for such a character. */
const BAD_CHARACTER =
  /SyntaxError.*(invalid or unexpected token|(invalid|illegal) (non-printable )?character)/i;

function lookalikeIn(line = ''): string | undefined {
  for (const [pattern, name, meant] of LOOKALIKES) {
    const [found] = pattern.exec(line) ?? [];
    if (!found) continue;
    const subject = /[\s\p{Cf}]/u.test(found) ? 'There' : found;
    return `${subject} is ${name}, perhaps pasted from a document. Type ${meant}`;
  }
  return undefined;
}

function inWords(position: Position, language: Language): string {
  const names = ['score', 'opponentScore', 'turnTotal', 'rolls'] as const;
  const inPython = (name: string) =>
    name.replace(/[A-Z]/, (capital) => `_${capital.toLowerCase()}`);
  if (language === 'python')
    return names.map((name) => `${inPython(name)}=${Number(position[name])}`).join(', ');
  return `{ ${names.map((name) => `${name}: ${Number(position[name])}`).join(', ')} }`;
}

/** The line on which the bot is defined, from 1, or 0. A fault with no line of its own is shown there. */
const botLineIn = (lines: string[]) =>
  1 +
  lines.findIndex((line) =>
    /^\s*(export\s+(default\s+)?)?(async\s+)?((def|function)\s+bot\b|((const|let|var)\s+)?bot\s*=)/.test(
      line,
    ),
  );

const RETURNED_NOTHING = /^It returned (None|undefined)$/;
const PRINTS_MOVE = /^[^#/]*\b(print|console\.log)\(\s*['"](roll|hold)['"]\s*\)/;

/** The line, from 1, that most likely gave a wrong answer or printed its move instead, or 0. */
function answerLineIn(lines: string[], said: string): number {
  if (RETURNED_NOTHING.test(said)) return 1 + lines.findIndex((line) => PRINTS_MOVE.test(line));
  if (!said.startsWith('It returned')) return 0;
  const [, text] = /^It returned ['"](.*)['"]$/.exec(said) ?? [];
  const suspects = lines.flatMap((line, at) => {
    const hasIt = text ? line.includes(text) : !/['"](roll|hold)['"]/.test(line);
    return /^[^#/]*\breturn\b/.test(line) && hasIt ? [at + 1] : [];
  });
  return suspects.length === 1 ? suspects[0] : 0;
}

export function complaintOf(
  { message, line, position }: Fault,
  code: string,
  language: Language,
): string {
  const lines = code.trimEnd().split(/\r\n?|\n/);
  const said =
    String(message)
      .slice(0, 300)
      .replace(/^Uncaught /, '')
      .replace(/\.$/, '') || 'It could not be run';
  const number =
    Math.min(Number(line), lines.length) || answerLineIn(lines, said) || botLineIn(lines);
  const where = number ? `Line ${number}: ` : '';
  const lookalike = BAD_CHARACTER.test(said) && lookalikeIn(lines[number - 1]);
  const slip =
    lookalike ||
    (said.includes('SyntaxError') && wrongOperatorIn(lines[number - 1] ?? '', language));
  if (slip) return where + slip;
  const end = said.endsWith('?') ? '' : '.';
  if (!position || !end) return `${where}${said}${end}`;
  const place = inWords(position, language);
  if (RETURNED_NOTHING.test(said) && PRINTS_MOVE.test(lines[number - 1]))
    return `${where}This prints the move, and the page cannot hear that. Write return in its place.`;
  if (RETURNED_NOTHING.test(said))
    return `${where}bot ended without a return at ${place}. Return 'roll' or 'hold' in every case.`;
  if (said.startsWith('It returned'))
    return `${where}${said} at ${place}. Return 'roll' or 'hold'.`;
  // A position would read as part of any advice that comes before it.
  return said.includes('. ') ? `${where}${said}.` : `${where}${said}, at ${place}.`;
}
