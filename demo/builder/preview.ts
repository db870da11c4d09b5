import '../../src/pig-class.js';
import '../../src/pig-figure.js';
import '../../src/pig-dice.js';
import '../../src/pig-lab.js';
import '../../src/pig-puzzle.js';
import { cssOf, type Design } from './design.js';

let shown: { element: HTMLElement; key: string } | undefined;

/** The element as designed. It is a new one after each change, so that no pick in its menu lingers. */
export function previewOf(design: Design): HTMLElement {
  const key = JSON.stringify(design);
  if (key !== shown?.key) {
    const element = document.createElement(design.tag);
    for (const [name, value] of Object.entries(design.attributes))
      element.setAttribute(name, value);
    for (const [name, value] of cssOf(design)) element.style.setProperty(name, value);
    // Trying a design should store nothing.
    element.setAttribute('storage-key', '');
    shown = { element, key };
  }
  return shown.element;
}
