import { oddsOf } from '../../engine/odds.js';
import type { FullRules } from '../../engine/rules.js';
import type { Position, Strategy } from '../../engine/strategies.js';
import { examine, type Decisions, type Reply } from './examiner.js';
import { openSandbox, type FrameMessage } from './frame.js';

/** `Decisions` packs a position into 16 bits. */
export const MAX_BOT_TARGET = 200;
export const MAX_CODE_LENGTH = 100_000;

const SILENCE_MS = 3000;
const WHOLE_MS = 30_000;

/** What is wrong with a bot, in words for its author. */
export class BotError extends Error {}

/** This browser cannot run any bot safely. */
export class NoSandboxError extends Error {
  override message = 'This browser would not start the sandbox, so no bot was run.';
}

/** Runs a bot's code in a sandbox of its own, and gives its decisions as a strategy. */
export function runBot(code: string, rules: FullRules, signal: AbortSignal): Promise<Strategy> {
  if (code.length > MAX_CODE_LENGTH)
    return Promise.reject(new BotError('It is longer than 100,000 characters.'));
  const { target } = rules;
  const lines = code.trimEnd().split('\n').length;
  // The bot comes first, so that its lines keep their numbers. `export` would not parse here.
  const plain = code.replace(
    /^export +(default +)?(?=function|const|let|bot\b)|^(export *\{ *bot *\}|module\.exports *=.*)/gm,
    '',
  );
  const source = `${plain}\n;(${examine})(() => typeof bot === 'undefined' ? undefined : bot);`;

  return new Promise((resolve, reject) => {
    let hasStarted = false;
    const waitInSilence = () =>
      setTimeout(() => {
        const stuck = new BotError(
          'It gave no answer for 3 seconds, so it was stopped. Is there an endless loop?',
        );
        fail(hasStarted ? stuck : new NoSandboxError());
      }, SILENCE_MS);
    let silence = waitInSilence();
    const whole = setTimeout(
      () => fail(new BotError('It took more than 30 seconds, so it was stopped.')),
      WHOLE_MS,
    );
    const onAbort = () => fail(signal.reason);
    const close = openSandbox(source, { target, gains: oddsOf(rules).gains }, hear);
    signal.addEventListener('abort', onAbort);

    function end(): void {
      clearTimeout(silence);
      clearTimeout(whole);
      signal.removeEventListener('abort', onAbort);
      close();
    }

    function fail(error: unknown): void {
      end();
      reject(error);
    }

    function hear(message: FrameMessage): void {
      clearTimeout(silence);
      silence = waitInSilence();
      if (message.kind === 'started') hasStarted = true;
      else if (message.kind === 'no-worker') fail(new NoSandboxError());
      else if (message.kind === 'error')
        fail(new BotError(onLine(Math.min(message.line, lines), message.message)));
      else take(message.reply as Reply | null);
    }

    // The bot shares its worker with the examiner, so nothing in a reply is trusted.
    function take(reply: Reply | null): void {
      if (reply?.kind === 'working') return;
      if (reply?.kind !== 'decided' || !areDecisions(reply, target))
        return fail(new BotError(complaintOf(reply, lines)));
      end();
      resolve(strategyFrom(reply, target));
    }
  });
}

const clipped = (text: unknown) => (typeof text === 'string' ? text.slice(0, 200) : '');

const onLine = (line: number | undefined, message: unknown) =>
  `${line ? `Line ${line}: ` : ''}${clipped(message).replace(/^Uncaught /, '') || 'It could not be run.'}`;

function inWords(position?: Position): string {
  const names = ['score', 'opponentScore', 'turnTotal', 'rolls'] as const;
  return `{ ${names.map((name) => `${name}: ${Number(position?.[name])}`).join(', ')} }`;
}

function complaintOf(reply: Reply | null, lines: number): string {
  switch (reply?.kind) {
    case 'missing':
      return 'There is no function called bot.';
    case 'threw': {
      const places = [
        ...String(reply.stack)
          .slice(0, 5000)
          .matchAll(/blob:\S+?:(\d+):\d+/g),
      ];
      const line = places.map(([, number]) => Number(number)).find((number) => number <= lines);
      return `${onLine(line, reply.message)}, at ${inWords(reply.position)}.`;
    }
    case 'bad-answer':
      return `It returned ${clipped(reply.answer)} at ${inWords(reply.position)}. Return 'roll' or 'hold'.`;
    case 'two-ways':
      return `It answered ${inWords(reply.position)} in two ways. A bot with chance or memory in it has no exact score.`;
    default:
      return 'It sent a message of its own. A bot may only return its move.';
  }
}

const areDecisions = ({ starts, holds }: Decisions, target: number) =>
  starts instanceof Uint32Array &&
  holds instanceof Uint16Array &&
  starts.length === target * target + 1 &&
  starts.every((start) => start <= holds.length);

function strategyFrom({ starts, holds }: Decisions, target: number): Strategy {
  return ({ score, opponentScore, turnTotal, rolls }) => {
    const turn = score * target + opponentScore;
    const place = rolls * target + turnTotal;
    let low = starts[turn];
    let high = starts[turn + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds[middle] === place) return 'hold';
      if (holds[middle] < place) low = middle + 1;
      else high = middle;
    }
    return 'roll';
  };
}
