import { html, type PropertyValues } from 'lit';
import { copyFrom, download } from '../../src/ui/controls/export.js';
import type { Remark } from './checks.js';
import { ELEMENTS } from './elements.js';
import { DOWNLOADS, type DownloadKind } from './downloads.js';
import { FIELDS, awaitsAddress, codeKindOf } from './fields.js';
import { FormPanel } from './form-panel.js';
import { SNIPPETS } from './snippets.js';
import { problemsFor, type Draft } from './state.js';
import { STEPS } from './steps.js';

const listed = (problems: Remark[]) =>
  problems.map(({ field, text }) => `${FIELDS[field].label}: ${text}`).join('\n');

function codeOf({ design, value }: Draft): string {
  return SNIPPETS[codeKindOf(value)!](design, {
    scriptAddress: value('script-address') || `${design.tag}.js`,
    pageAddress: value('page-address') || new URL(ELEMENTS[design.tag].page, location.href).href,
  });
}

/** Step 3 of the builder: where the design is going, and the steps that get it there. */
export class OutputsPanel extends FormPanel {
  static override properties = { message: { state: true } };

  /** Says how the latest copy or download went. A change to the design clears it. */
  declare private message: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    // Taking a design may give it a name, which is no change to what was taken.
    const contentOf = (draft?: Draft) => JSON.stringify({ ...draft?.typed, name: '' });
    if (changed.has('draft') && contentOf(changed.get('draft')) !== contentOf(this.draft))
      this.message = '';
  }

  protected override render() {
    const { value, remarks } = this.draft;
    const problems = problemsFor(remarks, 'preview');
    const steps = STEPS[value('place')]({
      value,
      fields: (...names) => this.renderFields(names),
      download: (kind, label, isMain) =>
        html`<button
          type="button"
          class=${isMain ? 'primary' : ''}
          @click=${() => this.#download(kind)}
        >
          ${label}
        </button>`,
      code: () => this.#code(),
    });
    return html`<section class="outputs">
      <h2>3. Take it with you</h2>
      ${this.renderFields(['place', 'format', 'framework'])}
      <p
        id="problem"
        class="problem"
        role="alert"
        .textContent=${problems.length ? `Correct this first:\n${listed(problems)}` : ''}
      ></p>
      <ol class="steps">
        ${steps.map(
          ([text, controls]) =>
            html`<li>
              <p>${text}</p>
              ${controls}
            </li>`,
        )}
      </ol>
      <p class="aside">
        This page's address holds your design. Bookmark it, or send it to a colleague.
      </p>
      <p id="done" role="status" .textContent=${this.message}></p>
    </section>`;
  }

  #code() {
    const { value, remarks } = this.draft;
    if (awaitsAddress(value))
      return html`<p class="aside">The code appears here once you have pasted the address.</p>`;
    const code = problemsFor(remarks, 'code').length ? '' : codeOf(this.draft);
    return html`<textarea
        id="code"
        aria-label="Code"
        readonly
        spellcheck="false"
        rows=${Math.max(6, code.split('\n').length + 2)}
        .value=${code}
        @copy=${() => this.emit('design-taken', null)}
      ></textarea>
      <button type="button" class="primary" @click=${this.#copy}>Copy code</button>`;
  }

  async #download(kind: DownloadKind): Promise<void> {
    const { design, value, remarks } = this.draft;
    const problems = problemsFor(remarks, kind);
    if (problems.length) {
      this.message = `Nothing was downloaded. ${listed(problems)}`;
      return;
    }
    this.message = 'Fetching the file…';
    try {
      const file = await DOWNLOADS[kind](design, value);
      download(...file);
      if (kind !== 'script') this.emit('design-taken', null);
      this.message = `Made ${file[0]}. Look in your downloads.`;
    } catch (error) {
      this.message = `Nothing was downloaded. ${(error as Error).message}`;
    }
  }

  #copy(): void {
    const code = this.querySelector<HTMLTextAreaElement>('#code')!;
    if (!code.value) this.message = 'There is no code until the settings are corrected.';
    else this.message = copyFrom(code) ? 'Copied.' : 'Selected. Copy it with Ctrl+C.';
  }
}
