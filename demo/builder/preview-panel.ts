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
  static override properties = { draft: { attribute: false }, isDark: { state: true } };

  declare draft: Draft;
  /** Most posts are light, whatever the device that they are designed on. */
  declare private isDark?: boolean;

  #shown?: { element: HTMLElement; key: string };

  protected override render() {
    const isBroken = problemsFor(this.draft.remarks, 'preview').length > 0;
    return html`<section class="preview" aria-label="Preview">
      <div id="preview" class=${this.isDark ? 'dark' : ''}>
        ${isBroken ? html`<p class="problem">Correct the marked settings to see it.</p>` : this.#element()}
      </div>
      <label class="on-dark"
        ><input type="checkbox" @change=${() => (this.isDark = !this.isDark)} /> Show it on a dark
        page</label
      >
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
