import { css, html } from 'lit';
import { strokes } from './buttons.js';

/** A row of tabs, which the arrow keys move through. Each tab's id is its name, and `panel` is the id of what it shows. */
export function tabs<Name extends string>(
  label: string,
  titles: Map<Name, string>,
  shown: Name,
  choose: (name: Name) => void,
  icons?: Record<Name, string>,
  panel = 'panel',
) {
  const names = [...titles.keys()];
  const onKey = (event: KeyboardEvent) => {
    const list = event.currentTarget as Element;
    const at = names.indexOf(shown);
    const forward = getComputedStyle(list).direction === 'rtl' ? -1 : 1;
    const to = { ArrowLeft: at - forward, ArrowRight: at + forward, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const name = names.at(to % names.length)!;
    choose(name);
    list.querySelector<HTMLElement>(`#${name}`)!.focus();
  };
  return html`<div role="tablist" aria-label=${label} @keydown=${onKey}>
    ${names.map(
      (name) =>
        html`<button
          part="tab"
          role="tab"
          id=${name}
          aria-controls=${panel}
          aria-selected=${name === shown}
          tabindex=${name === shown ? 0 : -1}
          @click=${() => choose(name)}
        >
          ${icons ? strokes(icons[name]) : ''}<span .textContent=${titles.get(name)}></span>
        </button>`,
    )}
  </div>`;
}

export const tabStyles = css`
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin-bottom: 0.7em;
  }
  [role='tab'] {
    display: flex;
    flex: 1 1 auto;
    gap: 0.35em;
    align-items: center;
    justify-content: center;
  }
  [role='tab'][aria-selected='true'] {
    border-color: var(--accent);
    background: var(--tint);
    text-decoration: underline;
    text-decoration-thickness: 2px;
    text-underline-offset: 0.3em;
  }
`;
