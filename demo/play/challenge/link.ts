// A challenge travels in the part of an address after the #, which no server sees.
import { hash } from '../../../src/core/engine/hash.js';
import { PRESETS, type Variant } from '../../../src/core/settings/variants.js';
import { LADDER, type GameRecord, type PlayedGame } from '../../../src/stored/site.js';
import { finishedSteps } from '../games/record.js';
import type { Rival } from '../rivals.js';

const PREFIX = '#challenge=';
/** Chat and mail programs cut links that are much longer than this. */
const LONGEST = 2000;
export const LONGEST_NAME = 30;

/** The sender's game. The sender has the first seat. */
export interface Challenge extends GameRecord {
  id: string;
  rival: Rival;
  strategy: string;
  name: string;
}

export type BadLink = 'damaged' | 'tooLong';

const checkOf = (fields: string[]) => hash(fields.join('.')).toString(36);

/** The end of the link, or `undefined` if a friend cannot play this game. */
export function linkEndFor(game: PlayedGame, name = ''): string | undefined {
  const { rival, strategy, variant, target, start, moves, players } = game;
  const beginsAtZero = !start.turnTotal && !start.scores.some(Boolean);
  if (!rival || !beginsAtZero || variant === 'carpool') return undefined;
  const starter = Number(players[start.starter] === 'computer');
  // Numbers for the name's letters survive any program that decodes a link on its way.
  const letters = [...name.trim()]
    .slice(0, LONGEST_NAME)
    .map((letter) => letter.codePointAt(0)!.toString(36));
  const fields = [1, rival, strategy, variant, target, starter, moves, letters.join('-') || 0].map(
    String,
  );
  const end = `${PREFIX}${fields.join('.')}.${checkOf(fields)}`;
  return end.length > LONGEST ? undefined : end;
}

const FORM =
  /^1\.(\w+)\.(hold-at-[1-9]\d{0,3}|keep-pace|optimal)\.([\w-]+)\.([1-9]\d{0,3})\.([01])\.([\dh]+)\.([\da-z]{1,4}(?:-[\da-z]{1,4})*)\.(\w+)$/;

/** Reads the end of an address. It gives `undefined` if that is no challenge at all. */
export function challengeIn(end: string): Challenge | BadLink | undefined {
  if (!end.startsWith(PREFIX.slice(0, 5))) return undefined;
  if (end.length > LONGEST) return 'tooLong';
  // A sentence's own punctuation often sticks to a link.
  const match = FORM.exec(end.slice(PREFIX.length).replace(/[.,!?)]+$/, ''));
  if (!match) return 'damaged';
  const [, rival, strategy, variant, target, starter, moves, letters, check] = match;
  const codes = letters === '0' ? [] : letters.split('-').map((code) => parseInt(code, 36));
  const fields = ['1', ...match.slice(1, -1)];
  const isKnown =
    LADDER.includes(rival as Rival) &&
    Object.keys(PRESETS).includes(variant) &&
    variant !== 'carpool';
  const isName = codes.length <= LONGEST_NAME && codes.every((code) => code <= 0x10ffff);
  if (check !== checkOf(fields) || !isKnown || !isName) return 'damaged';
  const challenge: Challenge = {
    // The name is left out, so that one game is one challenge however it is signed.
    id: `challenge ${checkOf(fields.slice(0, -1))}`,
    rival: rival as Rival,
    strategy,
    variant: variant as Variant,
    target: Number(target),
    start: { scores: [0, 0], turnTotal: 0, starter: Number(starter) },
    moves,
    name: String.fromCodePoint(...codes),
  };
  return finishedSteps(challenge) ? challenge : 'damaged';
}
