import { DESIGNS } from '../../src/stored/site.js';
import { keptOnSite } from '../kept.js';
import type { Values } from './fields.js';

const kept = keptOnSite(DESIGNS, 'The stored list of designs');

/** The designs that this browser keeps. Each has its id in `design`. */
export const myDesigns = {
  all: () => kept.read().designs,
  find: (id: string) => myDesigns.all().find(({ design }) => design === id),
  has: (id: string) => !!myDesigns.find(id),
  keep: (values: Values) =>
    kept.update(({ designs }) => ({
      designs: designs.some(({ design }) => design === values.design)
        ? designs.map((one) => (one.design === values.design ? values : one))
        : [...designs, values],
    })),
  remove: (id: string) =>
    kept.update(({ designs }) => ({ designs: designs.filter(({ design }) => design !== id) })),
  subscribe: kept.subscribe,
  isUnsaved: kept.isUnsaved,

  /** Adds a number to a name, from `first`, until no design has it. */
  freeName(stem: string, first = 1): string {
    const taken = myDesigns.all().map(({ name }) => name);
    let number = first;
    while (taken.includes(`${stem} ${number}`)) number++;
    return `${stem} ${number}`;
  },
};
