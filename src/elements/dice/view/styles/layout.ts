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
  [part='coach'] {
    grid-area: coach;
    margin-bottom: 0.5em;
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

  .reviewing .play {
    grid-template-rows: auto auto minmax(0, 1fr) auto;
  }
  .reviewing:not(.wide) .middle {
    grid-template: minmax(4.4em, max-content) / minmax(0, 2fr) minmax(0, 3fr);
  }
  .reviewing:not(.wide) .trail {
    display: none;
  }
  .reviewing:not(.wide) .caption {
    min-height: auto;
    font-size: 0.8em;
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
  .wide .faces:not(.many) {
    display: grid;
    grid-template: auto auto / repeat(var(--half), auto);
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
  /* The coach takes the room of one button. */
  .wide.short [part='coach'] ~ .controls .moves .place {
    grid-column: auto;
  }
  .wide.short [part='coach'] ~ .controls .big,
  .wide .controls .faces ~ .big,
  .wide .controls .faces ~ * .big {
    font-size: 1em;
  }
  .wide.reviewing .play {
    grid-template:
      'seats seats' auto 'middle coach' minmax(0, 1fr) 'controls coach' 3.3em / minmax(0, 2fr)
      minmax(0, 3fr);
  }
  .wide.reviewing .moves {
    display: none;
  }
  .wide.reviewing .controls {
    align-self: stretch;
  }
  .wide.reviewing [part='coach'] {
    margin: 0;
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
  [part='help'] .panel :is(p, ul) {
    max-width: 42em;
    margin-bottom: 0.7em;
  }
  ul {
    padding-inline-start: 1.2em;
  }
`;
