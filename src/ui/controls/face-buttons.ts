import { css, html } from 'lit';
import { distinctFaces } from '../../core/engine/rules.js';
import { partsOf } from './buttons.js';
import { die, type Die } from './dice.js';

/** With more faces than this, they scroll in their own box. */
const FEW_FACES = 8;

interface FaceButtons {
  faces: readonly number[];
  enabled: boolean;
  /** Whether the first of two dice has been entered. A double tap then means a double. */
  awaitsSecondDie: boolean;
  labelOf(face: number): string;
  dieOf(face: number): Die;
  enter(face: number, click: MouseEvent): void;
}

/** A button for each face of a real die. */
export function faceButtons({
  faces: all,
  enabled,
  awaitsSecondDie,
  labelOf,
  dieOf,
  enter,
}: FaceButtons) {
  const faces = distinctFaces(all);
  return html`<div
    class=${faces.length > FEW_FACES ? 'faces many' : `faces of-${faces.length}`}
    .style=${`--half:${Math.ceil(faces.length / 2)}`}
  >
    ${faces.map(
      (face) =>
        html`<button
          part=${partsOf('roll', enabled)}
          data-face=${face}
          ?data-repeats=${awaitsSecondDie}
          aria-label=${labelOf(face)}
          aria-disabled=${!enabled}
          @click=${(click: MouseEvent) => enabled && enter(face, click)}
        >
          ${die(dieOf(face))}
        </button>`,
    )}
  </div>`;
}

/** The face that a digit key stands for, where no face needs two digits. */
export function faceOfKey({ key }: KeyboardEvent, faces: readonly number[]): number | undefined {
  return Math.max(...faces) > 9 ? undefined : faces.find((face) => String(face) === key);
}

export const faceButtonStyles = css`
  .faces {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.15em 0.05em;
    justify-content: center;
  }
  .faces.many {
    max-height: 6.6em;
    padding: 0.2em;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.75em;
  }
  .faces button,
  .faces button[aria-disabled] {
    padding: 0.15em;
    border: 0;
    outline-offset: -1px;
    background: none;
  }
  .faces .die {
    font-size: 2.45em;
  }
  .faces [aria-disabled='true'] .die {
    opacity: 0.4;
  }
`;
