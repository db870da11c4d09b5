import { exactLimit } from '../../src/core/engine/exact/limits.js';
import { COMPUTER, loneSeat } from '../../src/core/settings/players.js';
import { points } from '../../src/core/settings/readers.js';
import { remarkOnAddress } from './addresses.js';
import type { CheckedDesign } from './design.js';
import { applies, awaitsAddress, fieldFor, type Reader } from './fields.js';

/** An error or a warning shown beside a field. An error blocks the preview, the code and the downloads. */
export interface Remark {
  field: string;
  text: string;
  isWarning?: boolean;
  /** If this is set, the error blocks only this output. */
  only?: 'code' | 'scorm';
}

export function remarksOn(reading: CheckedDesign, value: Reader): Remark[] {
  return [refusals, limits, colours, addresses, grading].flatMap((check) => [
    ...check(reading, value),
  ]);
}

const YOUNG_ACTIVITIES =
  'Duel and Perfect play are not for ages 7 to 10. Untick them, or change Ages.';
const YOUNG_VARIANTS = 'This game is not for ages 7 to 10, who play with one die or a coin.';

function* refusals({ refused }: CheckedDesign, value: Reader): Iterable<Remark> {
  const isYoung = applies('level', value) && value('level') === 'young';
  for (const [name, allowed] of refused) {
    if (name === 'activity')
      yield {
        field: name,
        text: isYoung && value(name) ? YOUNG_ACTIVITIES : 'Tick at least one activity.',
      };
    else if (name === 'variant')
      yield {
        field: name,
        text: isYoung ? YOUNG_VARIANTS : 'Carpool is only for the game. Choose another.',
      };
    else if (name === 'strategy')
      yield { field: 'figure-strategy', text: `This needs one of ${allowed}.` };
    else if (name === 'computer-strategy')
      yield { field: 'rolls', text: `This needs ${points.allowed}.` };
    else if (name === 'players' && allowed.startsWith('Name:')) {
      yield {
        field: name,
        text: 'After a colon comes how a computer plays, as in Robo:hold-at-20. A class game has no keep-pace or optimal. Put a name that has a colon in quotes.',
      };
    } else yield { field: fieldFor(name, value) ?? 'tag', text: `This needs ${allowed}.` };
  }
}

function* limits({ design, game, rules }: CheckedDesign, value: Reader): Iterable<Remark> {
  function* upTo(limit: number, what: string): Iterable<Remark> {
    if (rules.target > limit)
      yield { field: 'target', text: `${what} needs a target of ${limit} or less.` };
  }
  if (design.tag === 'pig-lab') {
    if (value('activity').includes('duel')) yield* upTo(exactLimit(rules, true), 'Duel');
    else if (value('activity').includes('policy'))
      yield* upTo(exactLimit(rules, false), 'Perfect play');
  }
  if (!game) return;
  const computers = game.seats.flatMap(({ strategy }) =>
    strategy === COMPUTER ? game.computerStrategy : (strategy ?? []),
  );
  const hasOptimal = computers.some(({ kind }) => kind === 'optimal');
  if (hasOptimal) yield* upTo(exactLimit(rules, false), 'An optimal computer');
  if (value('goal') === 'quality') {
    for (const remark of upTo(exactLimit(rules, !hasOptimal), 'A mark for good play'))
      yield { ...remark, only: 'scorm' };
  }
  if (game.coach === 'off') return;
  if (game.seats.length !== 2)
    yield { field: 'coach', text: 'The coach needs exactly two players.' };
  else yield* upTo(exactLimit(rules, computers.length === 1 && !hasOptimal), 'The coach');
}

function luminanceOf(hex: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const channel = parseInt(hex.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf(...pair: string[]): number {
  const [dark, light] = pair.map(luminanceOf).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** The card's default colours in each colour scheme. */
const SCHEMES = {
  light: { accent: '#c2255c', background: '#fff8f4' },
  dark: { accent: '#ff94b8', background: '#241a20' },
};

/** WCAG asks for a contrast of 4.5 for text, and 3 for large text and bars. */
const LEAST_CONTRAST = { text: 4.5, accent: 3 };

/** Warns of poor contrast. Default colours differ between light and dark, so each scheme that a reader may get is checked. */
function* colours({ design: { theme } }: CheckedDesign): Iterable<Remark> {
  const pinned = theme['color-scheme'];
  const schemes = Object.entries(SCHEMES).filter(
    ([name]) => !(pinned in SCHEMES) || name === pinned,
  );
  for (const [name, least] of Object.entries(LEAST_CONTRAST)) {
    const poor = schemes.flatMap(([scheme, own]) => {
      const inForce: Record<string, string> = { ...own, ...theme };
      const contrast = inForce[name] ? contrastOf(inForce[name], inForce.background) : Infinity;
      return contrast < least ? `${contrast.toFixed(1)} on a ${scheme} page` : [];
    });
    if (!poor.length) continue;
    const what = name === 'text' ? 'Text' : 'The accent, which colours the turn total,';
    const text = `${what} will be hard to read on the background. Its contrast is ${poor.join(' and ')}, and it needs ${least}.`;
    yield { field: theme[name] ? name : 'background', text, isWarning: true };
  }
}

function* addresses({ design }: CheckedDesign, value: Reader): Iterable<Remark> {
  for (const field of ['script-address', 'page-address'].filter((name) => applies(name, value))) {
    const remark = remarkOnAddress(value(field), design.tag, field === 'script-address');
    if (remark && !awaitsAddress(value)) yield { field, only: 'code', ...remark };
  }
}

function* grading({ game }: CheckedDesign, value: Reader): Iterable<Remark> {
  if (!game) return;
  if (game.seats.every(({ strategy }) => strategy)) {
    yield {
      field: 'goal',
      isWarning: true,
      text: 'Every player is a computer, so one press reaches this goal. Add a person.',
    };
  }
  if (!points.read(value('games'))) {
    yield { field: 'games', only: 'scorm', text: `The number of games must be ${points.allowed}.` };
  }
  if (value('goal') === 'quality') {
    if (loneSeat(game.seats) < 0 || game.seats.length > 2) {
      yield {
        field: 'goal',
        only: 'scorm',
        text: 'A mark for good play needs one person against one computer.',
      };
    } else if (game.coach === 'live' || game.rollMode === 'manual') {
      yield {
        field: 'goal',
        isWarning: true,
        text: 'This goal turns off the live coach and real dice.',
      };
    }
  }
  if (value('goal') !== 'win') return;
  if (loneSeat(game.seats) < 0) {
    yield {
      field: 'goal',
      only: 'scorm',
      text: 'A goal of winning needs one person against computers.',
    };
  } else if (game.rollMode === 'manual') {
    yield {
      field: 'goal',
      isWarning: true,
      text: 'Pupils enter these rolls themselves, so they can get full marks just by tapping.',
    };
  }
}
