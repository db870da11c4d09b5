import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { Panel } from '../../src/pages/panel.js';
import { tabs } from '../../src/ui/controls/tabs.js';
import { localeFileOf, pigsIn, reactOf, vueOf, type Markup } from '../markup.js';
import { copyButton } from './copy.js';
import { nodeOf, readExample } from './read-example.js';
import highlighter from 'highlight.js/lib/core';
import css from 'highlight.js/lib/languages/css';
import javascript from 'highlight.js/lib/languages/javascript';
import xml from 'highlight.js/lib/languages/xml';
import manifest from '../../custom-elements.json';

for (const [name, language] of Object.entries({ css, javascript, xml }))
  highlighter.registerLanguage(name, language);

const VIEWS = { html: 'HTML', react: 'React', vue: 'Vue' };
type View = keyof typeof VIEWS;

const EVENTS = new Set(
  manifest.modules.flatMap(({ declarations: [{ events }] }) => events.map(({ name }) => name)),
);
const MOST_LOGGED = 30;
const TYPING_PAUSE_MS = 400;

const scripts = new Map<string, Promise<unknown>>();

/** A script that fails is forgotten, so that the next try fetches it again. */
function loadScript(name: string): Promise<unknown> {
  if (!scripts.has(name)) {
    const loading = new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement('script'), { src: `../${name}.js`, onload, onerror }),
      ),
    );
    loading.catch(() => scripts.delete(name));
    scripts.set(name, loading);
  }
  return scripts.get(name)!;
}

/** Fetches the scripts of the elements that an example shows, and of their languages. */
const loadScriptsFor = (nodes: Markup[]) =>
  Promise.all(
    pigsIn(nodes).flatMap((pig) => [pig.tag, localeFileOf(pig) ?? []].flat().map(loadScript)),
  );

/** Writes a value on one line, with no quotes or braces. */
function inBrief(value: unknown): string {
  if (Array.isArray(value))
    return value.map(inBrief).join(typeof value[0] === 'object' ? '; ' : ', ') || 'none';
  if (typeof value === 'number') return String(Number(value.toFixed(4)));
  if (!value || typeof value !== 'object') return String(value);
  return Object.entries(value)
    .map(([name, one]) => `${name} ${inBrief(one)}`)
    .join(', ');
}

/** One of the manual's examples. It runs, it can be edited, and it logs its events. */
class LiveExample extends Panel {
  static override properties = {
    source: { state: true },
    view: { state: true },
    running: { state: true },
    log: { state: true },
    hasFailed: { state: true },
  };

  declare private source: string;
  declare private view: View;
  declare private running: { nodes: Node[]; leftOut: string[] };
  declare private log: [type: string, detail: object][];
  declare private hasFailed: boolean;

  readonly #original = this.textContent.trim();
  readonly #number = [...document.querySelectorAll('live-example')].indexOf(this) + 1;
  readonly #copy = copyButton(() => this.#code);
  #pause?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    this.view = 'html';
    this.#run(this.#original);
    for (const type of EVENTS) this.addEventListener(type, this.#record);
  }

  protected override createRenderRoot() {
    // The code that the page came with is for a reader who has no scripts.
    this.replaceChildren();
    return super.createRenderRoot();
  }

  protected override render() {
    const { nodes, leftOut } = this.running;
    const id = `example-${this.#number}`;
    const views = new Map(Object.entries(VIEWS).map(([view, label]) => [`${id}-${view}`, label]));
    const choose = (tab: string) => (this.view = tab.replace(`${id}-`, '') as View);
    return html`<div class="example" role="group" aria-label="Example ${this.#number}">
      ${this.hasFailed ? html`<p class="failed" role="alert">This example needs a network. <button @click=${() => this.#run(this.source)}>Try again</button></p>` : ''}
      <div class="stage">
        <div class="running">${nodes}</div>
        ${this.#logView()}
      </div>
      <div class="bar">
        ${tabs('Kind of code', views, `${id}-${this.view}`, choose, undefined, id)}
        <button class="reset" @click=${() => this.#run(this.#original)}>Reset</button>
        ${this.#copy}
      </div>
      ${this.view === 'html' ? html`<p class="editable">✎ Edit this code, and the example follows.</p>` : ''}
      <div id=${id} class="source" role="tabpanel" aria-labelledby="${id}-${this.view}">
        ${this.#codeView()}
      </div>
      <p
        role="status"
        .textContent=${leftOut.length ? `This page does not run: ${leftOut.join(', ')}.` : ''}
      ></p>
    </div>`;
  }

  #logView() {
    return html`<div class="log" tabindex="0" role="group" aria-label="Events, the latest first">
      <b>Events</b>
      ${this.log.length ? '' : html`<p>Use the example, and its events appear here.</p>`}
      ${this.log.map(([type, detail]) => html`<p><code>${type}</code> ${Object.entries(detail ?? {}).map(([name, value]) => html`<small><b>${name}</b> ${inBrief(value)}</small>`)}</p>`)}
    </div>`;
  }

  /** The HTML is edited in a clear field that lies over its highlighted copy. */
  #codeView() {
    const language = this.view === 'react' ? 'javascript' : 'xml';
    const code = unsafeHTML(highlighter.highlight(`${this.#code}\n`, { language }).value);
    if (this.view !== 'html') return html`<pre><code>${code}</code></pre>`;
    return html`<pre aria-hidden="true"><code>${code}</code></pre>
      <textarea
        aria-label="The example's HTML, which you can edit"
        rows="1"
        spellcheck="false"
        autocapitalize="off"
        .value=${live(this.source)}
        @input=${this.#onInput}
      ></textarea>`;
  }

  get #code(): string {
    if (this.view === 'html') return this.source;
    return (this.view === 'react' ? reactOf : vueOf)(readExample(this.source).nodes);
  }

  #onInput({ target }: Event): void {
    this.source = (target as HTMLTextAreaElement).value;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#run(this.source), TYPING_PAUSE_MS);
  }

  #run(source: string): void {
    const { nodes, leftOut } = readExample(source);
    this.hasFailed = false;
    loadScriptsFor(nodes).catch(() => (this.hasFailed = true));
    this.source = source;
    this.running = { nodes: nodes.map(nodeOf), leftOut };
    this.log = [];
  }

  readonly #record = (event: Event) => {
    const { detail } = event as CustomEvent;
    this.log = [[event.type, detail], ...this.log.slice(0, MOST_LOGGED - 1)];
  };
}

customElements.define('live-example', LiveExample);
