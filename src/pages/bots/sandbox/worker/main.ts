// This is the entry point of the worker that runs a bot. It receives a `Setup`, then one `Exam`, and then any `Questions`.
import { roller } from '../../../../core/engine/dice.js';
import { usualThreshold } from '../../../../core/engine/odds.js';
import type { FullRules } from '../../../../core/engine/rules.js';
import { holdAt, type Strategy } from '../../../../core/engine/strategies.js';
import { areAlike, strategyFrom } from '../decisions.js';
import type { Exam, Questions, Reply, Setup } from '../messages.js';
import { examine } from './examine.js';
import { gamePlayer, strategyOfBot } from './games.js';
import { javascriptProgram, type Loader } from './javascript.js';
import { BotFault, type Program } from './program.js';
import { snapshotOfPython, startPython } from './python.js';
import { seedTheWorld } from './seeded-world.js';

declare const loadBot: Loader;

const MOST_LINES_PRINTED = 100;
const CHECKING_GAMES = 100;
/** A file that draws a number as it loads may play differently each time, so this many copies are compared. */
const CHECKED_COPIES = 12;
const REPORT_MS = 200;

// These are saved before the bot runs, because it may overwrite the globals.
const post = postMessage.bind(globalThis);
const now = performance.now.bind(performance);

let token = '';
const send = (reply: Reply) => post({ token, reply });

let lastReport = 0;
function report(): void {
  if (now() - lastReport < REPORT_MS) return;
  lastReport = now();
  send({ kind: 'working' });
}

/** Passes on only the first lines that a bot prints. It is called about a million times, which would flood the page. */
function limitPrinting(): void {
  const { log } = console;
  let lines = 0;
  const shown = (value: unknown) => {
    try {
      return typeof value === 'object' ? JSON.stringify(value) : String(value);
    } catch {
      return '[object]';
    }
  };
  const print = (...values: unknown[]) => {
    if (lines++ >= MOST_LINES_PRINTED) return;
    log(...values);
    send({ kind: 'printed', text: values.map(shown).join(' ') });
  };
  for (const [name, method] of Object.entries(console))
    if (typeof method === 'function') Reflect.set(console, name, print);
}

/**
 * Records the bot's moves, or reports that they vary. Only its answers decide that, so chance that no
 * answer depends on does no harm. Every position is asked again backwards, and fresh copies play games.
 */
function decide(program: Program, rules: FullRules): Reply {
  const bot = program.start();
  const copies = program.hasUsedChance() ? CHECKED_COPIES : 1;
  const decisions = examine(bot, rules, false, report);
  let isSame = areAlike(decisions, examine(bot, rules, true, report));

  const decided = strategyFrom(decisions, rules.target);
  const play = gamePlayer(rules, roller(rules, 'checking'));
  for (let copy = 0; copy < copies && isSame; copy++) {
    const live = strategyOfBot(program.start());
    const compared: Strategy = (position) => {
      const move = decided(position);
      isSame &&= move === live(position);
      return move;
    };
    for (let games = 0; games < CHECKING_GAMES && isSame; games++) {
      play([compared, holdAt(usualThreshold(rules))]);
      report();
    }
  }
  if (isSame) return { kind: 'decided', ...decisions };
  return { kind: 'varies', by: program.hasUsedChance() ? 'chance' : 'memory' };
}

function reply(program: Program, work: () => Reply): void {
  let result: Reply;
  try {
    result = work();
  } catch (error) {
    result = {
      kind: 'fault',
      ...(error instanceof BotFault ? error.fault : { message: String(error) }),
    };
  }
  try {
    program.flush?.();
  } finally {
    send(result);
  }
}

onmessage = async ({ data: setup }: MessageEvent<Setup>) => {
  ({ token } = setup);
  let pythonProgram: Awaited<ReturnType<typeof startPython>> | undefined;
  try {
    if (setup.python && !setup.python.snapshot)
      return send({ kind: 'snapshot', snapshot: await snapshotOfPython(setup.python) });
    pythonProgram = setup.python && (await startPython(setup.python));
  } catch {
    return send({ kind: 'no-python' });
  }
  onmessage = ({ data: { rules, code } }: MessageEvent<Exam>) => {
    limitPrinting();
    const hasDrawn = seedTheWorld();
    const program =
      pythonProgram?.(code!, rules.target, hasDrawn) ?? javascriptProgram(loadBot, hasDrawn);
    onmessage = ({ data: questions }: MessageEvent<Questions>) =>
      reply(program, () => ({ kind: 'answers', holds: program.answer(questions, rules.target) }));
    reply(program, () => decide(program, rules));
  };
  send({ kind: 'ready' });
};
