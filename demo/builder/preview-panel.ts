import { html } from 'lit';
import '../../src/pig-class.js';
import '../../src/pig-figure.js';
import '../../src/pig-dice.js';
import '../../src/pig-lab.js';
import '../../src/pig-puzzle.js';
import { Panel } from '../../src/pages/panel.js';
import { elementOf } from './design.js';
import { problemsFor, type Draft } from './state.js';

/** A working copy of the element as designed. */
export class PreviewPanel extends Panel {
  static override properties = { draft: { attribute: false } };

  declare draft: Draft;

  #shown?: { element: HTMLElement; key: string };

  protected override render() {
    const isBroken = problemsFor(this.draft.remarks, 'preview').length > 0;
    return html`<section class="preview" aria-label="Preview">
      <div id="preview">
        ${isBroken ? html`<p class="problem">Correct the marked settings to see it.</p>` : this.#element()}
      </div>
    </section>`;
  }

  /** Each design gets a new element, so that choices made in the last one's menu do not carry over. */
  #element(): HTMLElement {
    const { design } = this.draft;
    const key = JSON.stringify(design);
    if (key !== this.#shown?.key) this.#shown = { element: elementOf(design), key };
    return this.#shown.element;
  }
}
