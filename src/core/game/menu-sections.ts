import {
  entriesOf,
  onOff,
  oneOf,
  type Reader,
  type Switch,
  type WordList,
} from '../settings/readers.js';

/** Each part of the menu, with the attributes that it may override. */
export const SECTIONS = {
  players: ['players', 'computer-strategy'],
  rules: ['variant', 'target', 'roll-mode', 'starter'],
  coach: ['coach'],
  speed: ['computer-delay'],
  sound: ['sound'],
  language: ['lang'],
};

export type Section = keyof typeof SECTIONS;

const ALL = Object.keys(SECTIONS) as Section[];

export const sectionList: Reader<Section[], Switch | WordList<Section>> = {
  allowed: `off, on, or some of ${ALL.join(', ')}`,
  read(text) {
    const isOn = onOff.read(text);
    if (isOn !== undefined) return isOn ? ALL : [];
    const named = entriesOf(text.replace(/\s/g, ',')).map((entry) => oneOf(ALL).read(entry));
    if (!named.length || named.includes(undefined)) return undefined;
    return ALL.filter((section) => named.includes(section));
  },
};
