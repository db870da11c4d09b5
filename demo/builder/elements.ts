import { attributesOf } from '../../src/core/settings/table.js';
import * as classGame from '../../src/elements/class/index.js';
import * as game from '../../src/elements/dice/index.js';
import * as figure from '../../src/elements/figure/index.js';
import * as lab from '../../src/elements/lab/index.js';
import * as puzzle from '../../src/elements/puzzle/index.js';

export type Tag = keyof typeof ELEMENTS;

/** What the builder must know of each element: its settings, and the files that it comes in. */
export const ELEMENTS = {
  'pig-dice': {
    attributes: attributesOf(game.SETTINGS),
    parse: game.parseSettings,
    page: 'embed.html',
    title: 'Pig: a dice game',
  },
  'pig-class': {
    attributes: attributesOf(classGame.SETTINGS),
    parse: classGame.parseSettings,
    page: 'class.html',
    title: 'Pig: a game for the whole class',
  },
  'pig-lab': {
    attributes: attributesOf(lab.SETTINGS),
    parse: lab.parseSettings,
    page: 'lab.html',
    title: 'Pig: a probability lab',
  },
  'pig-figure': {
    attributes: attributesOf(figure.SETTINGS),
    parse: figure.parseSettings,
    page: 'figure.html',
    title: 'Pig: a chart',
  },
  'pig-puzzle': {
    attributes: attributesOf(puzzle.SETTINGS),
    parse: puzzle.parseSettings,
    page: 'puzzle.html',
    title: 'Pig: roll or hold?',
  },
};
