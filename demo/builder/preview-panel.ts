import { html } from 'lit';
import '../../src/pig-class.js';
import '../../src/pig-figure.js';
import '../../src/pig-dice.js';
import '../../src/pig-lab.js';
import '../../src/pig-puzzle.js';
import { Panel } from '../../src/pages/panel.js';
import { cssOf, type Design } from './design.js';
import { problemsFor, type Draft } from './state.js';

function elementFor(design: Design): HTMLElement {
  const element = document.createElement(design.tag);
  for (const [name, value] of Object.entries(design.attributes)) element.setAttribute(name, value);
  for (const [name, value] of cssOf(design)) element.style.setProperty(name, value);
  // Trying a design should store nothing.
  element.setAttribute('storage-key', '');
  return element;
}

/** Step 2 of the builder: a working copy of the element as designed. */
export class PreviewPanel extends Panel {
  static override properties = { draft: { attribute: false } };

  declare draft: Draft;

  #shown?: { element: HTMLElement; key: string };

  protected override render() {
    const isBroken = problemsFor(this.draft.remarks, 'preview').length > 0;
    return html`<section class="preview">
      <h2>2. Try it</h2>
      <div id="preview">
        ${isBroken ? html`<p class="problem">Mend the marked settings to see it.</p>` : this.#element()}
      </div>
    </section>`;
  }

  /** Each design gets a new element, so that choices made in the last one's menu do not carry over. */
  #element(): HTMLElement {
    const { design } = this.draft;
    const key = JSON.stringify(design);
    if (key !== this.#shown?.key) this.#shown = { element: elementFor(design), key };
    return this.#shown.element;
  }
}
