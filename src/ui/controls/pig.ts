// The pig in a game, with all of its moods.

import { css, svg } from 'lit';
import { happyEyes, MILD_FACES, mildPigStyles, pigHead } from './mild-pig.js';

export type Mood = 'calm' | 'uneasy' | 'nervous' | 'dismayed' | 'pleased' | 'delighted';

const sweat = svg`<path class="water" d="M99 36q9 13 5 17a6 6 0 0 1-10-3q0-5 5-14" />`;

const FACES: Record<Mood, unknown> = {
  ...MILD_FACES,
  nervous: [
    svg`<circle class="white" cx="41" cy="57" r="9" /><circle class="white" cx="79" cy="57" r="9" />
      <path stroke-width="6" d="M44 57h0M82 57h0" />
      <path d="M33 44l13-5M87 44l-13-5M47 98l5-3 5 3 6-3 5 3 5-3" />`,
    sweat,
  ],
  dismayed: svg`<path d="M35 52l12 6-12 6M85 52l-12 6 12 6" />
    <path class="mouth" d="M50 102q10-14 20 0z" />
    <path class="water" d="M29 68q6 10 3 13a5 5 0 0 1-8-2q0-4 5-11M91 68q-6 10-3 13a5 5 0 0 0 8-2q0-4-5-11" />`,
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

export const pig = (mood: Mood) => pigHead(mood, FACES[mood]);

const strongMoodStyles = css`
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
  @keyframes slump {
    30% {
      transform: scale(1.1, 0.84);
    }
  }
  .nervous {
    --reaction: tremble 0.14s 4;
  }
  .delighted {
    --reaction: hop 0.45s 4;
  }
  .dismayed {
    --reaction: slump 0.6s;
  }
`;

export const pigStyles = [mildPigStyles, strongMoodStyles];
