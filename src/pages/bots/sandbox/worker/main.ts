// This is the entry point of the worker that runs a bot. It receives a `Setup`, then one `Exam`.
import { roller } from '../../../../core/engine/dice.js';
import { usualThreshold } from '../../../../core/engine/odds.js';
import type { FullRules } from '../../../../core/engine/rules.js';
import { holdAt, type Strategy } from '../../../../core/engine/strategies.js';
import { areAlike, strategyFrom } from '../decisions.js';
import type { Exam, Reply, Setup } from '../messages.js';
import { examine } from './examine.js';
import { gamePlayer, strategyOfBot, strategyOfTable } from './games.js';
import { javascriptProgram, type Loader } from './javascript.js';
import { BotFault, type Program } from './program.js';
import { startPython } from './python.js';

declare const loadBot: Loader;

const MOST_LINES_PRINTED = 100;
const CHECKING_GAMES = 100;
const MOST_GAMES = 20_000;
const PLAYING_MS = 3000;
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
 * Records the bot's moves, or reports that they vary. An exact score needs a bot with no chance and
 * no memory. To detect memory, the positions are asked again backwards, and a fresh copy plays games.
 */
function decide(program: Program, rules: FullRules): Reply {
  const goesOn = () => {
    report();
    return !program.hasUsedChance();
  };
  const bot = program.start();
  const decisions = examine(bot, rules, false, goesOn);
  const again = decisions && examine(bot, rules, true, goesOn);
  if (!decisions || !again) return { kind: 'varies', by: 'chance' };

  let isSame = areAlike(decisions, again);
  const [decided, live] = [strategyFrom(decisions, rules.target), strategyOfBot(program.start())];
  const compared: Strategy = (position) => {
    const move = decided(position);
    isSame &&= move === live(position);
    return move;
  };
  const play = gamePlayer(rules, roller(rules, 'checking'));
  for (let games = 0; games < CHECKING_GAMES && isSame; games++) {
    play([compared, holdAt(usualThreshold(rules))]);
    report();
  }
  if (program.hasUsedChance()) return { kind: 'varies', by: 'chance' };
  return isSame ? { kind: 'decided', ...decisions } : { kind: 'varies', by: 'memory' };
}

/** Plays games against the rivals. Each uses a fresh copy of the bot, as the 95% interval assumes independent games. */
function simulate(program: Program, rules: FullRules, tables: Uint8Array[]): Reply {
  const play = gamePlayer(rules, roller(rules, token));
  const rivals = tables.map(strategyOfTable);
  const wins = rivals.map((): [number, number] => [0, 0]);
  const end = now() + PLAYING_MS;
  let games = 0;
  for (; games < MOST_GAMES && (!games || now() < end); games++) {
    for (const [at, rival] of rivals.entries()) {
      for (const seat of [0, 1]) {
        const bot = strategyOfBot(program.start());
        if (play(seat ? [rival, bot] : [bot, rival]) === seat) wins[at][seat]++;
        report();
      }
    }
  }
  return { kind: 'played', games, wins };
}

function sit(program: Program, { rules, rivals }: Exam): Reply {
  try {
    return rivals ? simulate(program, rules, rivals) : decide(program, rules);
  } catch (error) {
    return {
      kind: 'fault',
      ...(error instanceof BotFault ? error.fault : { message: String(error) }),
    };
  }
}

onmessage = async ({ data: setup }: MessageEvent<Setup>) => {
  ({ token } = setup);
  let pythonProgram: Awaited<ReturnType<typeof startPython>> | undefined;
  try {
    pythonProgram = setup.python && (await startPython(setup.python));
  } catch {
    return send({ kind: 'no-python' });
  }
  onmessage = ({ data: exam }: MessageEvent<Exam>) => {
    onmessage = null;
    limitPrinting();
    send(sit(pythonProgram?.(exam.code!, exam.rules.target) ?? javascriptProgram(loadBot), exam));
  };
  send({ kind: 'ready' });
};
