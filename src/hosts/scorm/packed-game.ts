import { hash } from '../../core/engine/hash.js';
import { diceIn, distinctFaces, type FullRules } from '../../core/engine/rules.js';
import { actionsIn, type Action } from '../../core/game/session/log.js';
import { begin, replay } from '../../core/game/session/play.js';
import { headingOf, type Session } from '../../core/game/session/session.js';
import type { PackedGame } from '../../stored/scorm.js';

const BASE = 36;

const setupOf = ({ rules, start }: Session) =>
  hash(headingOf({ rules, start: { ...start, starter: 0 }, number: 1 }));

/** A move is a number of fixed width: 0 for a hold, or 1 more than its dice as digits. */
function codecFor(rules: FullRules) {
  const digits = distinctFaces(rules.faces);
  const places = [digits.length, 1].slice(-diceIn(rules));
  const width = (digits.length * places[0]).toString(BASE).length;
  return {
    width,
    encode(dice?: number[]): string {
      const code = dice?.reduce((sum, face, at) => sum + places[at] * digits.indexOf(face), 1) ?? 0;
      return code.toString(BASE).padStart(width, '0');
    },
    decode(text: string): Action {
      const code = parseInt(text, BASE) - 1;
      if (code < 0) return { kind: 'hold' };
      return {
        kind: 'roll',
        dice: places.map((place) => digits[Math.floor(code / place) % digits.length]),
      };
    },
  };
}

/** Only the moves that stand are kept. */
export function pack(session: Session): PackedGame {
  const { rules, start, number, log } = session;
  const { encode } = codecFor(rules);
  const moves: string[] = [];
  let firstDie: number | undefined;
  for (const action of actionsIn(log)) {
    if (action.kind === 'roll') moves.push(encode(action.dice));
    else if (action.kind === 'hold') moves.push(encode());
    else if (action.kind === 'undo' && firstDie === undefined) moves.pop();
    firstDie = action.kind === 'die' ? action.face : undefined;
  }
  return {
    setup: setupOf(session),
    number,
    starter: start.starter,
    moves: moves.join(''),
    firstDie,
  };
}

/** `fresh` is a session with the rules in force. `undefined` if the game does not fit them. */
export function unpack(packed: PackedGame, fresh: Session): Session | undefined {
  if (packed.setup !== setupOf(fresh)) return undefined;
  try {
    const { width, decode } = codecFor(fresh.rules);
    const actions = (packed.moves.match(new RegExp(`.{${width}}`, 'g')) ?? []).map(decode);
    if (packed.firstDie !== undefined) actions.push({ kind: 'die', face: packed.firstDie });
    const opening = begin(fresh.rules, { ...fresh.start, starter: packed.starter }, packed.number);
    return replay(opening, actions).play.session;
  } catch {
    return undefined;
  }
}
