import { LitElement, css, type PropertyDeclarations } from 'lit';
import { dieStyles } from '../../../src/ui/controls/dice.js';
import { pigStyles } from '../../../src/ui/controls/pig.js';

/** Draws the game's own pig or dice on the page, which lacks their styles. */
export class PlayPicture extends LitElement {
  static override properties: PropertyDeclarations = { content: { attribute: false } };

  static override styles = [
    pigStyles,
    dieStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.15em;
      }
    `,
  ];

  declare content: unknown;

  protected override render() {
    return this.content;
  }
}
