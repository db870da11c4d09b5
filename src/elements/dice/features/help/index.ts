import { html } from 'lit';
import { icon } from '../../../../ui/controls/buttons.js';
import { hasSlotted } from '../../../../ui/element/slotted.js';
import type { Feature } from '../feature.js';
import type { HelpScene } from './text.js';

const PANEL = { opener: 'summary' };

/** The folded help. Its text is fetched and drawn when it is opened. */
export const help: Feature = ({ host, panels, lazy }) => {
  const isOpen = () => panels.open === PANEL;
  const text = lazy.add({
    name: 'help',
    isNeeded: () => isOpen() && !hasSlotted(host, 'help'),
    load: () => import('./text.js'),
    start: ({ helpText }) => helpText,
    onFailure: () => isOpen() && panels.show(),
  });
  const onToggle = ({ target }: Event) => {
    const { open } = target as HTMLDetailsElement;
    if (open !== isOpen()) panels.show(open ? PANEL : undefined);
  };
  // The browser reports a toggle in a later task, by when it may have drawn an empty panel.
  const onClick = (click: Event) => {
    click.preventDefault();
    panels.show(isOpen() ? undefined : PANEL);
  };
  return {
    footer: (scene) =>
      html`<details part="help" .open=${isOpen()} @toggle=${onToggle}>
        <summary class="quiet terse" @click=${onClick}>
          ${icon(isOpen() ? 'close' : 'help')}<span .textContent=${scene.words.help}></span>
        </summary>
        <div class="panel" role="group" aria-label=${scene.words.help} tabindex="0">
          <slot name="help">${isOpen() ? text.value?.(scene as HelpScene) : ''}</slot>
        </div>
      </details>`,
  };
};
