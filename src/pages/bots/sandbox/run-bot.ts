import type { FullRules } from '../../../core/engine/rules.js';
import { MAX_CODE_LENGTH } from '../../../stored/bots.js';
import { hasPython, type Language } from '../language.js';
import { BotError, NoMarkError, NoSandboxError, TimeError, complaintOf } from './complaints.js';
import { areDecisions } from './decisions.js';
import { Sandbox, type SandboxMessage } from './frame.js';
import { javascriptSource } from './javascript-source.js';
import { QUESTION_LENGTH, type Decisions, type Questions, type Variation } from './messages.js';
import { takePython, warmPython } from './python-source.js';
import { words } from '../page-words.js';

/** The target is limited because `Decisions` stores `rolls * target + turnTotal` in 16 bits. */
export const MAX_BOT_TARGET = 200;

/** In seconds. A bot among many gets the short limits first, and is blamed only after the long ones. */
const LIMITS = { amongMany: { silence: 3, whole: 30 }, alone: { silence: 10, whole: 120 } };
const STARTING_MS = 30_000;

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

/** Asks the bot for its move in each game, and gives a 1 for each hold. */
export type Ask = (questions: Questions) => Promise<Uint8Array>;

function sandboxFor({ code, language }: Code): Sandbox {
  if (code.length > MAX_CODE_LENGTH) throw new BotError(words.faults.tooLong);
  if (code.includes('\0')) throw new NoMarkError(words.faults.notUtf8);
  if (language === 'javascript') return new Sandbox(javascriptSource(code));
  if (!hasPython()) throw new NoMarkError(words.faults.noPython);
  return takePython();
}

/**
 * Runs a bot in a sandbox of its own, and gives its move in every position. If its moves vary, it gives
 * what `play` makes of asking for them one by one. Nothing but moves is ever taken from the sandbox.
 */
export async function runBot<Played>(
  bot: Code,
  rules: FullRules,
  { signal, onPrint, isOneOfMany }: Run,
  play: (ask: Ask, by: Variation) => Promise<Played>,
): Promise<Decisions | Played> {
  signal.throwIfAborted();
  const sandbox = sandboxFor(bot);
  const isPython = bot.language === 'python';
  if (isPython && isOneOfMany) warmPython();
  const { silence, whole } = LIMITS[isOneOfMany ? 'amongMany' : 'alone'];
  const timers: Record<string, ReturnType<typeof setTimeout>> = {};
  let isPlaying = false;
  let fail!: (error: unknown) => void;
  let take: (message: SandboxMessage) => void;
  const failure = new Promise<never>((_, reject) => (fail = reject));
  const nextReply = () => new Promise<SandboxMessage>((resolve) => (take = resolve));

  function limit(name: string, seconds: number, complaint: string): void {
    clearTimeout(timers[name]);
    timers[name] = setTimeout(
      () => fail(new TimeError(isPlaying ? words.faults.tooSlow : complaint)),
      1000 * seconds,
    );
  }
  const expectNews = () => limit('silence', silence, words.faults.silent(silence));

  function hear(message: SandboxMessage): void {
    switch (message.kind) {
      case 'ready':
        sandbox.send({ rules, code: isPython ? bot.code : undefined });
        limit('whole', whole, words.faults.tookTooLong(whole));
        return expectNews();
      case 'working':
        return expectNews();
      case 'printed':
        return onPrint?.(String(message.text).slice(0, 300));
      case 'no-worker':
        return fail(new NoSandboxError());
      case 'no-python':
        return fail(new NoMarkError(words.faults.pythonFailed));
      case 'error':
      case 'fault':
        // An error before Python is ready is not the bot's fault. An old browser cannot parse Pyodide.
        if (isPython && !timers.whole) return fail(new NoMarkError(words.faults.pythonFailed));
        return fail(complaintOf(message, bot.code, bot.language));
      default:
        return take(message);
    }
  }

  const ask: Ask = async (questions) => {
    expectNews();
    sandbox.send(questions);
    const reply = await nextReply();
    const isSound = reply.kind === 'answers' && reply.holds instanceof Uint8Array;
    if (isSound && reply.holds.length * QUESTION_LENGTH === questions.length) return reply.holds;
    throw new BotError(words.faults.ownMessage);
  };

  async function converse(): Promise<Decisions | Played> {
    const first = nextReply();
    sandbox.listen(hear);
    const reply = await first;
    if (reply.kind === 'decided' && areDecisions(reply, rules.target))
      return { starts: reply.starts, holds: reply.holds };
    if (reply.kind !== 'varies') throw new BotError(words.faults.ownMessage);
    isPlaying = true;
    return play(ask, reply.by === 'chance' ? 'chance' : 'memory');
  }

  const onAbort = () => fail(signal.reason);
  signal.addEventListener('abort', onAbort);
  // Python has no time limit for starting, because a slow computer can take a long while.
  if (!isPython) timers.silence = setTimeout(() => fail(new NoSandboxError()), STARTING_MS);
  try {
    return await Promise.race([failure, converse()]);
  } finally {
    Object.values(timers).forEach(clearTimeout);
    signal.removeEventListener('abort', onAbort);
    sandbox.close();
    if (isPython) warmPython();
  }
}
