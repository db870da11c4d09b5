import { css } from 'lit';

/**
 * The spacer asks for a size. The layout fills whatever size it gets, so its content never moves
 * the card.
 */
export const viewportStyles = css`
  :host {
    break-inside: avoid;
  }
  .viewport {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    grid-template: minmax(0, 1fr) / minmax(0, var(--wanted-width));
    min-height: 0;
    overflow: hidden;
    border-radius: inherit;
  }
  .layout {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
  }
`;
