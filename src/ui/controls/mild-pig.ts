// The pig's head, and the moods that it has when nothing is at stake.

import { css, html, svg } from 'lit';

const dotEyes = svg`<path stroke-width="8" d="M42 57v2M78 57v2" />`;
export const happyEyes = svg`<path d="M35 60q7-10 14 0M71 60q7-10 14 0" />`;

export const MILD_FACES = {
  calm: [dotEyes, svg`<path d="M51 95q9 6 18 0" />`],
  uneasy: [dotEyes, svg`<path d="M35 48l12-4M85 48l-12-4M53 97h14" />`],
  pleased: [happyEyes, svg`<path d="M49 94q11 9 22 0" />`],
};

export const pigHead = (mood: string, face: unknown) =>
  html`<svg class="pig ${mood}" viewBox="0 0 120 120" aria-hidden="true">
    <path class="ear" d="M19 52Q6 30 13 17q18-2 33 14z" />
    <path class="ear other" d="M101 52q13-22 6-35-18-2-33 14z" />
    <ellipse class="skin" cx="60" cy="69" rx="50" ry="44" />
    <path class="cheeks" d="M25 77h3M92 77h3" />
    <rect class="nose" x="43" y="64" width="34" height="23" rx="11.5" />
    <path stroke-width="5" d="M54 73v5M66 73v5" />
    ${face}
  </svg>`;

export const mildPig = (mood: keyof typeof MILD_FACES) => pigHead(mood, MILD_FACES[mood]);

export const mildPigStyles = css`
  .pig {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: #5c2439;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
    transform-origin: 50% 90%;
  }
  .skin {
    fill: #ffc9da;
  }
  .ear,
  .nose {
    fill: #ff9dbd;
  }
  .cheeks {
    stroke: #ff9dbd99;
    stroke-width: 13;
  }
  @keyframes hop {
    40% {
      transform: translateY(-9%) scale(0.97, 1.04);
    }
  }
  /* In a property, so that the game can hold it back until the die lands. */
  .pleased {
    --reaction: hop 0.4s;
  }
  @media (prefers-reduced-motion: no-preference) {
    .pig {
      animation: var(--reaction, none);
    }
  }
`;
