import { css } from 'lit';

export const seatStyles = css`
  .seats {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
    grid-auto-rows: minmax(max-content, auto);
    gap: 0.3em;
    padding: 0;
    overflow: auto;
    outline-offset: -3px;
  }
  [part~='player'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.15em 0.4em;
    align-content: center;
    align-items: center;
    padding: 0.25em 0.6em 0.5em;
    border: 2px solid #0000;
    border-radius: 0.8em;
  }
  [part~='current'] {
    border-color: var(--accent);
    background: var(--tint);
  }
  bdi {
    justify-self: start;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  [part='score'] {
    justify-self: start;
    font-size: 1.35em;
    line-height: 1.15;
    unicode-bidi: isolate-override;
    white-space: nowrap;
  }
  [part='bar'] {
    display: flex;
    grid-column: 1 / -1;
    height: 0.65em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
  }
  [part='bar']::before,
  [part='bar']::after {
    content: '';
    width: calc(var(--banked) * 100%);
    background: var(--accent);
  }
  [part='bar']::after {
    width: calc(var(--risk) * 100%);
    background: repeating-linear-gradient(135deg, var(--accent) 0 2px, var(--tint) 0 5px);
  }
  /* Firefox drops the stripes in the default colour space, Oklab. */
  @supports (background: linear-gradient(in srgb, red, red)) {
    [part='bar']::after {
      background: repeating-linear-gradient(135deg in srgb, var(--accent) 0 2px, var(--tint) 0 5px);
    }
  }

  .narrow :not(.crowded) > [part~='player'] {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.05em;
  }
  .narrow :not(.crowded) > * > bdi {
    font-size: 0.875em;
  }
  .crowded {
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
    font-size: 0.875em;
  }
  .layout:not(.projector) .crowded {
    max-height: 17em;
  }
  .layout:is(.wide, .short):not(.projector) .crowded {
    max-height: 7em;
  }
  .crowded [part='score'] {
    font-size: 1em;
  }
  .crowded [part='bar'] {
    height: 0.4em;
  }

  @media (forced-colors) {
    [part~='player']:not([part~='current']) {
      border-color: Canvas;
    }
    [part='bar'] {
      --accent: CanvasText;
      --tint: Canvas;
      outline: 1px solid CanvasText;
      background: Canvas;
      forced-color-adjust: none;
    }
  }
`;
