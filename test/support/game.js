import '../../src/pig-dice.ts';
import { mount, part, shown } from './element.js';

export const EVENTS = ['game-start', 'dice-roll', 'turn-end', 'game-end', 'state-change'];

export const mountGame = (attributes, parent) => mount('pig-dice', attributes, parent);

/** As on a later visit, when the games of the last one have gone. */
export function mountAlone(attributes) {
  for (const game of document.querySelectorAll('pig-dice')) game.remove();
  return mountGame(attributes);
}

/** Opens the help, and gives its text. */
export function helpOf(game) {
  if (!part(game, 'help').open) part(game, 'help').querySelector('summary').click();
  return shown(game, 'help');
}

/** Makes the game's dice show these faces, over and over. */
export function load(game, ...faces) {
  let next = 0;
  game.random = () => (game.faces.indexOf(faces[next++ % faces.length]) + 0.5) / game.faces.length;
  return game;
}

export function rollAll(game, ...faces) {
  load(game, ...faces);
  faces.forEach(() => game.roll());
}

/** Collects events as `{ type, ...detail }`. */
export function listen(game, ...types) {
  const heard = [];
  for (const type of types.length ? types : EVENTS) {
    game.addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
  }
  return heard;
}

/** Takes over the page's timers for each test in the block, so that they fire only on `tick()`. */
export function useClock() {
  const real = { setTimeout, clearTimeout };
  const pending = new Map();
  let lastId = 1e6;
  beforeEach(() => {
    pending.clear();
    window.setTimeout = (act, delay) => pending.set(++lastId, { act, delay }) && lastId;
    window.clearTimeout = (id) => pending.delete(id) || real.clearTimeout.call(window, id);
  });
  afterEach(() => Object.assign(window, real));
  return {
    delays: () => [...pending.values()].map(({ delay }) => delay),
    tick(times = 1) {
      while (times-- && pending.size) {
        const [[id, { act }]] = pending;
        pending.delete(id);
        act();
      }
    },
  };
}

/** A game's session, as it would come out of storage or a socket. */
export const wire = (game) => JSON.parse(JSON.stringify(game.session));
