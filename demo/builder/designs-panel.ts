import { html } from 'lit';
import { whileConnected } from '../../src/ui/element/while-connected.js';
import { FormPanel } from './form-panel.js';
import { myDesigns } from './my-designs.js';

/** My designs: the list, and the name of the one on screen. */
export class DesignsPanel extends FormPanel {
  protected override readonly focusFallback = '.designs input';

  constructor() {
    super();
    whileConnected(this, () => myDesigns.subscribe(() => this.requestUpdate()));
  }

  protected override render() {
    const id = this.draft.value('design');
    const action = (label: string, act: () => void) =>
      html`<button type="button" @click=${act}>${label}</button>`;
    let hint = 'A design is kept here once you name it, copy its code or download it.';
    if (myDesigns.all().length)
      hint = 'This is a new design. To change one that you have published, press its name first.';
    if (myDesigns.has(id))
      hint = 'Readers keep their wins when you edit it. For a second one beside it, make a copy.';
    return html`<section class="designs">
      <h2>My designs</h2>
      <p class="kept">
        ${myDesigns
          .all()
          .map(
            (one) =>
              html`<button
                type="button"
                aria-pressed=${one.design === id}
                .textContent=${one.name || 'No name'}
                @click=${() => this.emit('design-open', one)}
              ></button>`,
          )}
      </p>
      <div class="row">
        ${this.renderFields(['name'])}
        ${action('Make a copy', () => this.emit('design-copy', null))}
        ${action('New design', () => this.emit('design-open', {}))}
        ${myDesigns.has(id) ? action('Remove from the list', () => this.emit('design-remove', null)) : ''}
      </div>
      <p class="aside" role="status">
        ${myDesigns.isUnsaved() ? 'This browser is not keeping your designs. Bookmark each one instead.' : hint}
      </p>
    </section>`;
  }
}
