import { html, type PropertyValues } from 'lit';
import { copyFrom, download } from '../../src/ui/controls/export.js';
import type { Remark } from './checks.js';
import { ELEMENTS } from './elements.js';
import { DOWNLOADS, type DownloadKind } from './downloads.js';
import { FIELDS } from './fields.js';
import { FormPanel } from './form-panel.js';
import { SNIPPETS } from './snippets.js';
import { problemsFor, type Draft } from './state.js';

const listed = (problems: Remark[]) =>
  problems.map(({ field, text }) => `${FIELDS[field].label}: ${text}`).join('\n');

function codeOf({ design, value }: Draft): string {
  return SNIPPETS[value('format')](design, {
    scriptAddress: value('script-address') || `${design.tag}.js`,
    pageAddress: value('page-address') || new URL(ELEMENTS[design.tag].page, location.href).href,
  });
}

/** Step 3 of the builder: the code to paste, and the files to download. */
export class OutputsPanel extends FormPanel {
  static override properties = { message: { state: true } };

  /** Says how the latest copy or download went. A change to the design clears it. */
  declare private message: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('draft')) this.message = '';
  }

  protected override render() {
    const { design, remarks } = this.draft;
    const problems = problemsFor(remarks, 'code');
    const code = problems.length ? '' : codeOf(this.draft);
    return html`<section class="outputs">
      <h2>3. Take it with you</h2>
      <p
        id="problem"
        class="problem"
        role="alert"
        .textContent=${problems.length ? `Mend this first:\n${listed(problems)}` : ''}
      ></p>
      <div class="cards">
        <div class="card whole">
          <h3>Code to paste</h3>
          ${this.renderFields(['format', 'script-address', 'page-address'])}
          ${
            code.includes('import ')
              ? html`<p>
                  Install the <code>pig-dice</code> package from its tarball or git address first.
                </p>`
              : ''
          }
          <div class="field">
            <label for="code">Code</label>
            <textarea
              id="code"
              readonly
              spellcheck="false"
              rows=${Math.max(5, code.split('\n').length + 2)}
              .value=${code}
            ></textarea>
          </div>
          <button type="button" class="primary" @click=${this.#copy}>Copy code</button>
        </div>
        ${this.#downloadCard(
          'The script',
          'One file for the script tag, with all seven languages inside.',
          'script',
          'Download script',
        )}
        ${this.#downloadCard(
          'An offline page',
          'One HTML file with your settings. Open it, email it or upload it. It needs no internet.',
          'page',
          'Download HTML file',
        )}
        ${
          ['pig-dice', 'pig-lab'].includes(design.tag)
            ? this.#downloadCard(
                'A SCORM package',
                'For Moodle and other learning platforms. It sends a mark, and pupils cannot change its rules.',
                'scorm',
                'Download SCORM zip',
                this.renderFields(['course-title', 'goal', 'games']),
              )
            : ''
        }
        <div class="card">
          <h3>The WordPress plugin</h3>
          <p>
            An administrator uploads it once. Then any author types /pig in a post, and sets it up
            there.
          </p>
          <a class="button" href="pig-dice-wordpress.zip" download>Download the plugin</a>
        </div>
      </div>
      <p id="done" role="status" .textContent=${this.message}></p>
    </section>`;
  }

  #downloadCard(
    title: string,
    text: string,
    kind: DownloadKind,
    action: string,
    more: unknown = '',
  ) {
    return html`<div class="card">
      <h3>${title}</h3>
      <p>${text}</p>
      ${more}
      <button type="button" @click=${() => this.#download(kind)}>${action}</button>
    </div>`;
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
      this.message = `Made ${file[0]}. Look in your downloads.`;
    } catch (error) {
      this.message = `Nothing was downloaded. ${(error as Error).message}`;
    }
  }

  #copy(): void {
    const code = this.querySelector<HTMLTextAreaElement>('#code')!;
    if (!code.value) this.message = 'There is no code until the settings are mended.';
    else this.message = copyFrom(code) ? 'Copied.' : 'Selected. Copy it with Ctrl+C.';
  }
}
