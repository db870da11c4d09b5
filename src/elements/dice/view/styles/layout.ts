import { css } from 'lit';

/** The classes on `.layout` come from fit.ts. */
export const layoutStyles = css`
  :host {
    max-width: max(48em, 768px);
  }
  /* English keeps its full stops on the right, also in a mirrored page. */
  .card:not([dir]) :is(.caption, .panel, [part='coach'], [role='alertdialog'] b) {
    direction: ltr;
  }

  .viewport {
    --wanted-width: 30em;
  }
  .layout {
    gap: 0.25em;
    padding: 0.7em 0.7em 0.25em;
  }
  .play {
    position: relative;
    display: grid;
    flex: 1;
    grid-template:
      'seats' minmax(3em, max-content) 'middle' minmax(min-content, 1fr)
      'coach' auto 'controls' auto / minmax(0, 1fr);
    min-height: 0;
  }
  .seats {
    grid-area: seats;
  }
  .middle {
    grid-area: middle;
  }
  .controls {
    grid-area: controls;
  }
  .covered {
    visibility: hidden;
  }
  .short :is(.trail, .recap) {
    display: none;
  }

  .wide .play {
    grid-template:
      'seats seats' minmax(3em, max-content) 'middle coach' auto 'middle controls' minmax(
        min-content,
        1fr
      )
      / minmax(0, 1fr) 14em;
    column-gap: 0.8em;
  }
  .wide .seats {
    grid-template-columns: repeat(auto-fit, minmax(9.5em, 1fr));
    margin-bottom: 0.5em;
  }
  .wide .controls {
    align-self: center;
  }
  .wide [name='roll'],
  .wide [name='roll'] + .place {
    grid-column: 1 / -1;
    min-height: 3.2em;
  }
  .wide.short .place {
    min-height: 0;
  }
  .wide.short .controls .place .big {
    min-height: 44px;
  }

  .projector .play {
    grid-template: 'seats middle' minmax(0, 1fr) 'seats controls' auto / minmax(0, 1fr) 22em;
    column-gap: 1em;
  }
  .projector .seats {
    grid-template-columns: repeat(auto-fit, minmax(12em, 1fr));
    align-content: stretch;
    font-size: max(14px, var(--seat-size));
  }

  .panel {
    position: absolute;
    inset: 0 0 3.2em;
    z-index: 2;
    padding: 1em 1.1em;
    overflow: auto;
    border-bottom: 1px solid var(--line);
    outline-offset: -4px;
    background: var(--paper);
  }
  ul {
    padding-inline-start: 1.2em;
  }
`;
