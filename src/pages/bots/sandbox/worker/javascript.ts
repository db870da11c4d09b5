import type { Position } from '../../../../core/engine/strategies.js';
import { QUESTION_LENGTH, type Fault } from '../messages.js';
import { NAMES, Slip, meantBy, strictPositions } from './position.js';
import { BotFault, positionAt, type Bot, type Program } from './program.js';

/** The student's code, as ../javascript-source.ts has wrapped it. */
export type Loader = (
  module: { exports: object },
  exports: object,
  require: () => never,
) => unknown;

function described(answer: unknown): string {
  if (answer instanceof Promise) return 'Promise';
  if (typeof answer === 'function') return 'function';
  try {
    return typeof answer === 'string' || typeof answer === 'object'
      ? JSON.stringify(answer)
      : String(answer);
  } catch {
    return 'object';
  }
}

/** Gives the line numbers in an error's stack. The worker's own code is on the last line, so earlier lines are the student's. */
const linesOf = (error: unknown) =>
  [
    ...String((error as Error)?.stack)
      .slice(0, 5000)
      .matchAll(/blob:\S+?:(\d+):\d+/g),
  ].map(([, line]) => Number(line));

const PYTHONISMS: Record<string, string> = {
  True: 'true',
  False: 'false',
  None: 'null',
  print: 'console.log',
  roll: "'roll'",
  hold: "'hold'",
  max: 'Math.max',
  min: 'Math.min',
};

/** The browser's own words, with what a beginner probably meant. */
function explained(error: unknown): Fault {
  if (error instanceof Slip) return { hints: error.hints };
  const message = String(error);
  if (/Maximum call stack|too much recursion/.test(message)) return { hints: [['endless']] };
  const [, before, after] =
    /^ReferenceError: (?:(\S+) is not defined|Can't find variable: (\S+))/.exec(message) ?? [];
  const name = before ?? after;
  if (!name) return { message };
  if (NAMES.includes(name))
    return { hints: [['notAParameter', name, `function bot({ ${name} })`]] };
  const meant = Object.hasOwn(PYTHONISMS, name) ? PYTHONISMS[name] : meantBy(name);
  return { message, hints: meant ? [['didYouMean', meant]] : [] };
}

export function javascriptProgram(load: Loader, hasUsedChance: () => boolean): Program {
  const [ownLine] = linesOf(new Error());
  const faultOf = (error: unknown, position?: Position) =>
    new BotFault({
      ...explained(error),
      line: linesOf(error).find((line) => line < ownLine),
      position,
    });
  const strict = strictPositions(String(load));
  const lanes: Bot[] = [];

  function findBot() {
    const module: { exports: { bot?: unknown; default?: unknown } } = { exports: {} };
    const require = () => {
      throw new Slip([['imports']]);
    };
    try {
      const declared = load(module, module.exports, require);
      const { exports } = module;
      return [declared, exports?.bot, exports?.default, exports].find(
        (one) => typeof one === 'function',
      );
    } catch (error) {
      throw faultOf(error);
    }
  }

  function start(): Bot {
    const bot = findBot();
    if (!bot) throw new BotFault({ hints: [['noBot']] });
    if (bot.length > 1)
      throw new BotFault({
        hints: [['onePosition', 'function bot({ score, opponentScore, turnTotal })']],
      });
    function holds(position: Position): boolean {
      let answer;
      try {
        answer = bot!(strict(position));
      } catch (error) {
        throw faultOf(error, position);
      }
      if (answer === 'roll' || answer === 'hold') return answer === 'hold';
      throw new BotFault({
        returned: described(answer),
        hints: answer instanceof Promise ? [['isAsync']] : [],
        position,
      });
    }
    return {
      canReadRolls: true,
      holds,
      holdsAll: (places, target) =>
        new Uint8Array(places.length / 4).map((_, at) =>
          Number(holds(positionAt(places, 4 * at, target))),
        ),
    };
  }

  return {
    hasUsedChance,
    start,
    answer: (questions, target) =>
      new Uint8Array(questions.length / QUESTION_LENGTH).map((_, game) => {
        const at = game * QUESTION_LENGTH;
        if (questions[at + 1]) lanes[questions[at]] = start();
        return Number(lanes[questions[at]].holds(positionAt(questions, at + 2, target)));
      }),
  };
}
