// `npm run manifest` writes this file.
'use client';

import { PigDice as Element, SETTINGS, type PigDiceEventMap } from '../../elements/dice/index.js';
import type { SettingProps } from '../props.js';
import { componentOf, type WithHtml } from './component.js';

interface Own extends SettingProps<typeof SETTINGS> {
  /** Replaces any of the game's [phrases](languages.md#phrases), in any language. One that throws falls back, with a notice. */
  words?: Element['words'] | null;
  /** Gives numbers in [0, 1), ahead of `seed`. Called once for each die; the face is `faces[Math.floor(r * faces.length)]`. */
  random?: Element['random'] | null;
  /** The whole game as plain JSON. Read it to save or send the game, and assign it to restore or receive one. */
  session?: Element['session'] | null;
  /** `{ wins, best }`. [Assigning it](control.md#own-the-record) stores and draws it. A value that is no record throws a `RangeError`. */
  record?: Element['record'] | null;
  /** At a game's first roll. */
  onGameStart?: (event: PigDiceEventMap['game-start']) => void;
  /** After each roll. `turnTotal` is 0 after a bust. */
  onDiceRoll?: (event: PigDiceEventMap['dice-roll']) => void;
  /** `points` is the change to the banked score. */
  onTurnEnd?: (event: PigDiceEventMap['turn-end']) => void;
  /** Once a game, after the record is saved. `turns` counts every seat's. */
  onGameEnd?: (event: PigDiceEventMap['game-end']) => void;
  /** After a win or Reset wins here, before `game-end`. Assigning `record` does not fire it. */
  onRecordChange?: (event: PigDiceEventMap['record-change']) => void;
  /** Once a game, after `game-end`, when the coach has its `review`. */
  onGameReview?: (event: PigDiceEventMap['game-review']) => void;
  /** After any change to `state`, `session` or the record. */
  onStateChange?: (event: PigDiceEventMap['state-change']) => void;
  /** After any change to `picks`, which is its detail. */
  onPickChange?: (event: PigDiceEventMap['pick-change']) => void;
  /** When a person [asks for a move](control.md#decide-each-move), and never for a method. If it is cancelled, nothing happens. */
  onMoveRequest?: (event: PigDiceEventMap['move-request']) => void;
  /** When a feature's module could not be [fetched](reference.md#what-an-app-loads). */
  onLoadError?: (event: PigDiceEventMap['load-error']) => void;
}

export type PigDiceProps = WithHtml<Element, Own>;

/** The dice game Pig. With no attributes: you against a computer that holds at 20, first to 100. */
export const PigDice = /* @__PURE__ */ componentOf<Element, PigDiceProps>({
  tag: 'pig-dice',
  element: Element,
  settings: SETTINGS,
  properties: ['words', 'random', 'session', 'record'],
  events: {
    onGameStart: 'game-start',
    onDiceRoll: 'dice-roll',
    onTurnEnd: 'turn-end',
    onGameEnd: 'game-end',
    onRecordChange: 'record-change',
    onGameReview: 'game-review',
    onStateChange: 'state-change',
    onPickChange: 'pick-change',
    onMoveRequest: 'move-request',
    onLoadError: 'load-error',
  },
});
