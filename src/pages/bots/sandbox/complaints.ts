import type { Position } from '../../../core/engine/strategies.js';
import type { Language } from '../language.js';
import { words } from '../page-words.js';
import { phrasebook } from '../words.js';
import type { Fault, Hint } from './messages.js';

/** What is wrong with a bot, in words for its author. */
export class BotError extends Error {
  /** `line` is the line of the code that is at fault, if one is. */
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(line ? words.faults.atLine(line, message) : message);
  }
}

/** The bot could not be judged here, which does not show that it is wrong. It gets no mark. */
export class NoMarkError extends BotError {}

/** The bot ran out of time. A busy computer may be to blame. */
export class TimeError extends NoMarkError {}

/** This browser cannot run any bot safely. */
export class NoSandboxError extends Error {
  override message = words.faults.noSandbox;
}

/** Whether a stored reason, in any language, is that the page had no Python. */
export const isForWantOfPython = (why: string) =>
  phrasebook.loadedTags.some((tag) => phrasebook.wordsFor(tag).faults.noPython === why);

/** Characters that word processors put into code. Each row has a pattern, its name, and what to type instead. */
const lookalikes = ({ lookalikes: say } = words.faults): [RegExp, string, string][] => [
  [/[\u2018\u2019\u201a\u2032\u00b4]/, say.curlyQuote, `${say.straightQuote}, '`],
  [/[\u201c-\u201e\u2033\u00ab\u00bb]/, say.curlyQuote, `${say.straightQuote}, "`],
  [/[\u2010-\u2015\u2212]/, say.dash, `${say.minus}, -`],
  [/\u2264/, say.mathsSign, '<='],
  [/\u2265/, say.mathsSign, '>='],
  [/\u2260/, say.mathsSign, '!='],
  [/\u00d7/, say.mathsSign, '*'],
  [/[\uff01-\uff5e]/, say.fullWidth, say.ordinary],
  [/[\u200b-\u200f\u2060\u00ad]/, say.invisible, say.lineAgain],
  [/[\u00a0\u2000-\u200a\u202f\u3000]/, say.specialSpace, say.ordinarySpace],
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
  return pattern && words.faults.writeInstead(meant!, pattern.exec(code)![0]);
}

/** Matches the error that each browser, and Python, gives for such a character. */
const BAD_CHARACTER =
  /SyntaxError.*(invalid or unexpected token|(invalid|illegal) (non-printable )?character)/i;

function lookalikeIn(line = ''): string | undefined {
  for (const [pattern, name, meant] of lookalikes()) {
    const [found] = pattern.exec(line) ?? [];
    if (!found) continue;
    const { pasted, pastedUnseen } = words.faults;
    return /[\s\p{Cf}]/u.test(found) ? pastedUnseen(name, meant) : pasted(found, name, meant);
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

const NOTHING = /^(None|undefined)$/;
const PRINTS_MOVE = /^[^#/]*\b(print|console\.log)\(\s*['"](roll|hold)['"]\s*\)/;

/** The line, from 1, that most likely gave a wrong answer or printed its move instead, or 0. */
function answerLineIn(lines: string[], returned?: string): number {
  if (returned === undefined) return 0;
  if (NOTHING.test(returned)) return 1 + lines.findIndex((line) => PRINTS_MOVE.test(line));
  const [, text] = /^['"](.*)['"]$/.exec(returned) ?? [];
  const suspects = lines.flatMap((line, at) => {
    const hasIt = text ? line.includes(text) : !/['"](roll|hold)['"]/.test(line);
    return /^[^#/]*\breturn\b/.test(line) && hasIt ? [at + 1] : [];
  });
  return suspects.length === 1 ? suspects[0] : 0;
}

/** A bot's own text may be of any length. */
const shortened = (text: string) => String(text).slice(0, 300);

function hintInWords([name, ...parts]: Hint): string {
  const phrase: string | ((...parts: string[]) => string) = words.faults.hints[name];
  return typeof phrase === 'function' ? phrase(...parts.map(shortened)) : phrase;
}

/** Says what is wrong, before any hints. `line` is the text of the line at fault. */
function faultInWords(
  { message = '', returned, hints, position }: Fault,
  line: string,
  language: Language,
): string {
  const { faults: say } = words;
  const place = position && inWords(position, language);
  if (returned !== undefined && place) {
    if (!NOTHING.test(returned)) return say.returned(shortened(returned), place);
    return PRINTS_MOVE.test(line) ? say.prints : say.noReturn(place);
  }
  if (!message && hints?.length) return '';
  const said =
    shortened(message)
      .replace(/^Uncaught /, '')
      .replace(/\.$/, '') || say.cannotRun;
  const slip =
    (BAD_CHARACTER.test(said) && lookalikeIn(line)) ||
    (said.includes('SyntaxError') && wrongOperatorIn(line, language));
  if (slip) return slip;
  if (said.endsWith('?')) return said;
  // A position would read as part of any advice that comes with it.
  return !place || hints?.length || said.includes('. ') ? `${said}.` : say.at(said, place);
}

export function complaintOf(fault: Fault, code: string, language: Language): BotError {
  const lines = code.trimEnd().split(/\r\n?|\n/);
  const number =
    Math.min(Number(fault.line), lines.length) ||
    answerLineIn(lines, fault.returned) ||
    botLineIn(lines);
  const sentences = [
    faultInWords(fault, lines[number - 1] ?? '', language),
    ...(fault.hints ?? []).map(hintInWords),
  ];
  return new BotError(sentences.join(' ').trim(), number || undefined);
}
