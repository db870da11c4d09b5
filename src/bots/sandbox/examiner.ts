import type { Position } from '../../engine/strategies.js';

/** What the page asks of the worker. */
export interface Exam {
  target: number;
  gains: number[];
}

/**
 * All that a bot decides. For the turn at `score * target + opponentScore`, `holds` has, from
 * `starts[turn]` up to the next start, each `rolls * target + turnTotal` at which it holds, ascending.
 */
export interface Decisions {
  starts: Uint32Array;
  holds: Uint16Array;
}

export type Reply =
  | { kind: 'working' }
  | ({ kind: 'decided' } & Decisions)
  | { kind: 'missing' }
  | { kind: 'threw'; position: Position; message: string; stack: string }
  | { kind: 'bad-answer'; position: Position; answer: string }
  | { kind: 'two-ways'; position: Position };

/**
 * Asks a bot about every position that its own play can reach, twice over. It runs in the bot's
 * worker, from its own source text, so it may use nothing outside itself.
 */
export function examine(findBot: () => unknown): void {
  // A bot is asked about a million times, and a console cannot keep up with that.
  const { log } = console;
  let logged = 0;
  console.log = (...values) => {
    if (logged++ < 100) log(...values);
  };

  globalThis.onmessage = ({ data: { target, gains } }: MessageEvent<Exam>) => {
    const reply = (message: Reply) => globalThis.postMessage(message);
    const bot = findBot();
    if (typeof bot !== 'function') return reply({ kind: 'missing' });
    const turns = target * target;
    let asked = 0;
    let failure: Reply | undefined;
    let lastReport = -Infinity;

    const positionOf = (turn: number, place: number): Position => ({
      score: Math.floor(turn / target),
      opponentScore: turn % target,
      turnTotal: place % target,
      rolls: Math.floor(place / target),
      target,
    });

    /** Roll by roll, with the totals that the bot may have rolled on to. */
    function holdsIn(turn: number): number[] {
      if (performance.now() - lastReport > 200) {
        lastReport = performance.now();
        reply({ kind: 'working' });
      }
      const toWin = target - Math.floor(turn / target);
      const holds: number[] = [];
      const reachedBy = new Uint8Array(toWin);
      let rolling = [0];
      for (let rolls = 1; rolling.length; rolls++) {
        for (const total of rolling)
          for (const gain of gains) if (total + gain < toWin) reachedBy[total + gain] = rolls;
        const highest = Math.min(toWin - 1, rolling[rolling.length - 1] + gains[gains.length - 1]);
        const lowest = rolling[0] + gains[0];
        rolling = [];
        for (let total = lowest; total <= highest; total++) {
          if (reachedBy[total] !== rolls) continue;
          asked = rolls * target + total;
          const answer = (bot as (position: Position) => unknown)(positionOf(turn, asked));
          if (answer === 'roll') rolling.push(total);
          else if (answer === 'hold') holds.push(asked);
          else {
            const text = typeof answer === 'string' ? JSON.stringify(answer) : String(answer);
            failure = { kind: 'bad-answer', position: positionOf(turn, asked), answer: text };
            return holds;
          }
        }
      }
      return holds;
    }

    let turn = 0;
    try {
      const all: number[][] = [];
      for (; turn < turns && !failure; turn++) all.push(holdsIn(turn));
      // Backwards, so that a bot which remembers what it was last asked shows it.
      for (turn = turns - 1; turn >= 0 && !failure; turn--) {
        const [first, again] = [all[turn], holdsIn(turn)];
        const at = [...first, -1].findIndex((place, n) => place !== (again[n] ?? -1));
        if (at < 0) continue;
        failure ??= {
          kind: 'two-ways',
          position: positionOf(turn, Math.min(first[at] ?? Infinity, again[at] ?? Infinity)),
        };
      }
      if (failure) return reply(failure);
      const starts = new Uint32Array(turns + 1);
      all.forEach((holds, at) => (starts[at + 1] = starts[at] + holds.length));
      const holds = new Uint16Array(starts[turns]);
      all.forEach((some, at) => holds.set(some, starts[at]));
      reply({ kind: 'decided', starts, holds });
    } catch (error) {
      reply({
        kind: 'threw',
        position: positionOf(turn, asked),
        message: String(error),
        stack: String((error as Error)?.stack),
      });
    }
  };
}
