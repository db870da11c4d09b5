import type { Position } from '../../../../core/engine/strategies.js';
import { BotFault, positionAt, watch, type Program } from './program.js';

/** The student's code, as ../javascript-source.ts has wrapped it. */
export type Loader = (
  module: { exports: object },
  exports: object,
  require: () => never,
) => unknown;

function described(answer: unknown): string {
  if (answer instanceof Promise) return 'a promise, as an async function does,';
  if (typeof answer === 'function') return 'a function';
  try {
    return typeof answer === 'string' || typeof answer === 'object'
      ? JSON.stringify(answer)
      : String(answer);
  } catch {
    return 'an object';
  }
}

/** Gives the line numbers in an error's stack. The worker's own code is on the last line, so earlier lines are the student's. */
const linesOf = (error: unknown) =>
  [
    ...String((error as Error)?.stack)
      .slice(0, 5000)
      .matchAll(/blob:\S+?:(\d+):\d+/g),
  ].map(([, line]) => Number(line));

export function javascriptProgram(load: Loader): Program {
  const [ownLine] = linesOf(new Error());
  const faultOf = (error: unknown, position?: Position) =>
    new BotFault({
      message: String(error),
      line: linesOf(error).find((line) => line < ownLine),
      position,
    });
  const watches = [watch(Math, 'random'), watch(crypto, 'getRandomValues')];

  function findBot() {
    const module: { exports: { bot?: unknown; default?: unknown } } = { exports: {} };
    const require = () => {
      throw new Error('a bot is one file, and cannot require another');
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

  return {
    hasUsedChance: () => watches.some((wasCalled) => wasCalled()),
    start() {
      const bot = findBot();
      if (!bot) throw new BotFault({ message: 'There is no function called bot' });
      function holds(position: Position): boolean {
        let answer;
        try {
          answer = bot!({ ...position });
        } catch (error) {
          throw faultOf(error, position);
        }
        if (answer === 'roll' || answer === 'hold') return answer === 'hold';
        throw new BotFault({ message: `It returned ${described(answer)}`, position });
      }
      return {
        canReadRolls: true,
        holds,
        holdsAll: (places, target) =>
          new Uint8Array(places.length / 4).map((_, at) =>
            Number(holds(positionAt(places, at, target))),
          ),
      };
    },
  };
}
