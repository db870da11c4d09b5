import { css, html, svg } from 'lit';

export type Mood = 'calm' | 'uneasy' | 'nervous' | 'dismayed' | 'pleased' | 'delighted';

const dotEyes = svg`<path stroke-width="8" d="M42 57v2M78 57v2" />`;
const happyEyes = svg`<path d="M35 60q7-10 14 0M71 60q7-10 14 0" />`;
const sweat = svg`<path class="water" d="M99 36q9 13 5 17a6 6 0 0 1-10-3q0-5 5-14" />`;

const FACES: Record<Mood, unknown> = {
  calm: [dotEyes, svg`<path d="M51 95q9 6 18 0" />`],
  uneasy: [dotEyes, svg`<path d="M35 48l12-4M85 48l-12-4M53 97h14" />`],
  nervous: [
    svg`<circle class="white" cx="41" cy="57" r="9" /><circle class="white" cx="79" cy="57" r="9" />
      <path stroke-width="6" d="M44 57h0M82 57h0" />
      <path d="M33 44l13-5M87 44l-13-5M47 98l5-3 5 3 6-3 5 3 5-3" />`,
    sweat,
  ],
  dismayed: svg`<path d="M35 52l12 6-12 6M85 52l-12 6 12 6" />
    <path class="mouth" d="M50 102q10-14 20 0z" />
    <path class="water" d="M29 68q6 10 3 13a5 5 0 0 1-8-2q0-4 5-11M91 68q-6 10-3 13a5 5 0 0 0 8-2q0-4-5-11" />`,
  pleased: [happyEyes, svg`<path d="M49 94q11 9 22 0" />`],
  delighted: [
    happyEyes,
    svg`<path class="mouth" d="M47 93h26q-2 12-13 12t-13-12" />
      <path class="crown" d="M43 29 39 7l12 9 9-13 9 13 12-9-4 22q-17-4-34 0" />`,
  ],
};

/** The pig's mood at a turn total, which depends on how near that is to the break-even total. */
export function moodAt(total: number, breakEven: number): Mood {
  if (total >= breakEven && total > 0) return 'nervous';
  return total > breakEven / 2 ? 'uneasy' : 'calm';
}

export const pig = (mood: Mood) =>
  html`<svg class="pig ${mood}" viewBox="0 0 120 120" aria-hidden="true">
    <path class="ear" d="M19 52Q6 30 13 17q18-2 33 14z" />
    <path class="ear other" d="M101 52q13-22 6-35-18-2-33 14z" />
    <ellipse class="skin" cx="60" cy="69" rx="50" ry="44" />
    <path class="cheeks" d="M25 77h3M92 77h3" />
    <rect class="nose" x="43" y="64" width="34" height="23" rx="11.500" />
    <path stroke-width="5" d="M54 73v5M66 73v5" />
    ${FACES[mood]}
  </svg>`;

export const pigStyles = css`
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
  .white {
    fill: #fff;
    stroke-width: 2;
  }
  .mouth {
    fill: #a3274f;
  }
  .water {
    fill: #8fd3ff;
    stroke: #2f7fd1;
    stroke-width: 1.5;
  }
  .crown {
    fill: #ffd23f;
  }
  .dismayed .ear {
    transform: rotate(-28deg);
    transform-origin: 36px 44px;
  }
  .dismayed .other {
    transform: rotate(28deg);
    transform-origin: 84px 44px;
  }
  @keyframes tremble {
    25% {
      transform: rotate(-3deg);
    }
    75% {
      transform: rotate(3deg);
    }
  }
  @keyframes hop {
    40% {
      transform: translateY(-9%) scale(0.97, 1.04);
    }
  }
  @keyframes slump {
    30% {
      transform: scale(1.1, 0.84);
    }
  }
  /* In a property, so that the game can hold it back until the die lands. */
  .nervous {
    --reaction: tremble 0.14s 4;
  }
  .pleased {
    --reaction: hop 0.4s;
  }
  .delighted {
    --reaction: hop 0.45s 4;
  }
  .dismayed {
    --reaction: slump 0.6s;
  }
  @media (prefers-reduced-motion: no-preference) {
    .pig {
      animation: var(--reaction, none);
    }
  }
`;
