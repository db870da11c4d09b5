import { isWhole } from '../../../core/engine/checks.js';
import type { Language } from '../language.js';
import {
  BotError,
  NO_PYTHON_HERE,
  NoSandboxError,
  PYTHON_FAILED,
  complaintOf,
} from './complaints.js';
import { areDecisions } from './decisions.js';
import { Sandbox, type News } from './frame.js';
import { javascriptSource } from './javascript-source.js';
import type { Exam, Reply } from './messages.js';
import { hasPython, takePython, warmPython } from './python-source.js';

/** The target is limited because `Decisions` stores `rolls * target + turnTotal` in 16 bits. */
export const MAX_BOT_TARGET = 200;
export const MAX_CODE_LENGTH = 100_000;

const SILENCE_MS = 3000;
const WHOLE_MS = 30_000;
const STARTING_MS = 10_000;

export interface Code {
  code: string;
  language: Language;
}

export interface Run {
  signal: AbortSignal;
  onPrint?(text: string): void;
  /** In a league, the next Python sandbox starts while this bot runs. Otherwise it waits, so as not to slow this bot. */
  isOneOfMany?: boolean;
}

export type RunResult = Extract<Reply, { kind: 'decided' | 'varies' | 'played' }>;

/** Checks a reply's shape. The bot runs in the worker that sends the reply, and could have tampered with it. */
function isSound(reply: RunResult, { rules, rivals }: Exam): boolean {
  if (reply.kind === 'decided') return !rivals && areDecisions(reply, rules.target);
  if (reply.kind === 'varies') return !rivals;
  return (
    isWhole(reply.games, 1) &&
    reply.wins?.length === rivals?.length &&
    reply.wins.flat().every((wins) => isWhole(wins, 0, reply.games))
  );
}

/** Gives a bot one exam, in a sandbox of its own. */
export async function runBot(
  { code, language }: Code,
  exam: Exam,
  { signal, onPrint, isOneOfMany }: Run,
): Promise<RunResult> {
  signal.throwIfAborted();
  const isPython = language === 'python';
  if (code.length > MAX_CODE_LENGTH) throw new BotError('It is longer than 100,000 characters.');
  if (code.includes('\0')) throw new BotError('It is not UTF-8 text. Save it again as UTF-8.');
  if (isPython && !hasPython()) throw new BotError(NO_PYTHON_HERE);
  const sandbox = isPython ? takePython() : new Sandbox(javascriptSource(code));
  if (isPython && isOneOfMany) warmPython();
  const timers: Record<string, ReturnType<typeof setTimeout>> = {};
  let onAbort!: () => void;

  const outcome = new Promise<RunResult>((resolve, reject) => {
    const complain = (text: string) => reject(new BotError(text));
    const limit = (name: string, milliseconds: number, act: () => void) => {
      clearTimeout(timers[name]);
      timers[name] = setTimeout(act, milliseconds);
    };
    const expectNews = () =>
      limit('silence', SILENCE_MS, () =>
        complain('It gave no answer for 3 seconds, so it was stopped. Is there an endless loop?'),
      );

    function hear(news: News): void {
      switch (news.kind) {
        case 'ready':
          sandbox.set({ ...exam, code: isPython ? code : undefined });
          limit('whole', WHOLE_MS, () =>
            complain('It took more than 30 seconds, so it was stopped.'),
          );
          return expectNews();
        case 'working':
          return expectNews();
        case 'printed':
          return onPrint?.(String(news.text).slice(0, 300));
        case 'no-worker':
          return reject(new NoSandboxError());
        case 'no-python':
          return complain(PYTHON_FAILED);
        case 'error':
        case 'fault':
          // An error before Python is ready is not the bot's fault. An old browser cannot parse Pyodide.
          return complain(
            isPython && !timers.whole ? PYTHON_FAILED : complaintOf(news, code, language),
          );
        default:
          if (news.kind !== 'own-message' && isSound(news as RunResult, exam))
            return resolve(news as RunResult);
          return complain('It sent a message of its own. A bot may only return its move.');
      }
    }

    onAbort = () => reject(signal.reason);
    signal.addEventListener('abort', onAbort);
    // Python has no time limit for starting, because a slow computer can take a long while.
    if (!isPython) limit('silence', STARTING_MS, () => reject(new NoSandboxError()));
    sandbox.listen(hear);
  });

  return outcome.finally(() => {
    Object.values(timers).forEach(clearTimeout);
    signal.removeEventListener('abort', onAbort);
    sandbox.close();
    if (isPython) warmPython();
  });
}
