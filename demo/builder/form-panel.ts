import { html, type PropertyDeclarations } from 'lit';
import { Panel } from '../../src/pages/panel.js';
import type { ClassList } from '../../src/ui/paste/class-list.js';
import { fieldView } from './field-view.js';
import type { Values } from './fields.js';
import type { Draft } from './state.js';

/** The changes that a panel may ask the builder to make. */
export interface FormEvents {
  'field-change': { name: string; text: string };
  /** The user has ticked other rows or columns of a pasted class list. */
  'list-change': ClassList;
  /** The user has picked a starting point, which has these values. */
  'start-from': Values;
  /** These fields should go back to their defaults. */
  'fields-reset': string[];
  /** The user has copied the code, or downloaded a file. */
  'design-taken': null;
  /** The user has picked one of My designs. With no values, it is a new one. */
  'design-open': Values;
  'design-copy': null;
  'design-remove': null;
}

/** The base of the builder's panels that have fields. */
export abstract class FormPanel extends Panel<FormEvents> {
  static override properties: PropertyDeclarations = { draft: { attribute: false } };

  declare draft: Draft;

  protected renderFields(names: string[]) {
    const set = (name: string, text: string) => this.emit('field-change', { name, text });
    const form = { ...this.draft, set };
    return html`<div class="fields">${names.map((name) => fieldView(name, form))}</div>`;
  }
}
