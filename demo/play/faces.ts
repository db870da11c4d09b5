import { html, svg } from 'lit';
import type { Rival } from './rivals.js';

export type Mood = 'calm' | 'tense' | 'gloating' | 'sulking';

/** On a 120 grid, with room for eyes at 44 and 76 across and 62 down, and a mouth at 94. */
const HEADS: Record<Rival, unknown> = {
  timid: svg`<g fill="#d9d4e7"><circle cx="24" cy="32" r="21" /><circle cx="96" cy="32" r="21" /></g>
    <g fill="#ffc2d4" stroke="none"><circle cx="24" cy="32" r="12" /><circle cx="96" cy="32" r="12" /></g>
    <path fill="#d9d4e7" d="M18 68a42 38 0 0 1 84 0q-2 38-42 44-40-6-42-44" />
    <ellipse fill="#ff8fb1" cx="60" cy="80" rx="6" ry="4.500" />
    <path stroke-width="2" d="M34 82 8 78M35 88 11 94M86 82l26-4M85 88l24 6" />`,
  reckless: svg`<path fill="#fff3d6" d="M32 44Q2 42 8 10q8 16 32 18zM88 44q30-2 24-34-8 16-32 18z" />
    <path fill="#d9774b" d="M24 52 6 58q6 14 20 10M96 52l18 6q-6 14-20 10" />
    <rect fill="#d9774b" x="22" y="24" width="76" height="84" rx="34" />
    <path fill="#7c3a22" d="M44 26q6-16 12-6 8-12 12 0 10-4 8 8-14 14-32-2" />
    <rect fill="#f7cdb0" x="28" y="75" width="64" height="37" rx="18" />
    <path stroke-width="5" d="M47 83h1M72 83h1" />`,
  steady: svg`<path fill="#5d9150" d="M3 114q0-44 57-44t57 44z" />
    <path stroke-width="2" d="M6 100l16 3 5 11M114 100l-16 3-5 11M22 103l-3-21M98 103l3-21" />
    <path fill="#b4e09b" d="M24 62a36 38 0 0 1 72 0q0 48-36 48T24 62" />
    <g fill="#fff8" stroke-width="2.500"><circle cx="44" cy="62" r="13" /><circle cx="76" cy="62" r="13" /></g>
    <path d="M57 61h6M56 81h0M64 81h0" />`,
  cunning: svg`<path fill="#f28c33" d="M16 56 12 8l36 22h24l36-22-4 48 10 20-54 38L6 76z" />
    <path fill="#5b2c1a" stroke="none" d="M20 22l2 22 14-12zM100 22l-2 22-14-12z" />
    <path fill="#fff6ea" d="M6 76q38-8 54 8 16-16 54-8l-54 38z" />
    <ellipse fill="#33202a" cx="60" cy="82" rx="5" ry="3.500" />`,
  perfect: svg`<path fill="#8d7bd1" d="M16 46 12 12l26 14q22-8 44 0l26-14-4 34q14 66-44 68Q2 112 16 46" />
    <path fill="#e6e0fb" stroke="none" d="M32 102q28-40 56 0-28 18-56 0" />
    <g fill="#fff6dc"><circle cx="42" cy="61" r="18" /><circle cx="78" cy="61" r="18" /></g>
    <path fill="#ffc531" d="M53 74h14l-7 13z" />`,
};

const EXPRESSIONS: Record<Mood, unknown> = {
  calm: svg`<path stroke-width="8" d="M44 61v2M76 61v2" /><path d="M52 94q8 6 16 0" />`,
  tense: svg`<g fill="#fff" stroke-width="2"><circle cx="44" cy="62" r="9" /><circle cx="76" cy="62" r="9" /></g>
    <path stroke-width="6" d="M44 65h0M76 65h0" /><ellipse fill="#7a2340" cx="60" cy="97" rx="4" ry="5" />`,
  gloating: svg`<path stroke-width="4" d="M36 65q8-11 16 0M68 65q8-11 16 0" /><path fill="#7a2340" d="M48 92h24q-2 12-12 12t-12-12" />`,
  sulking: svg`<path stroke-width="7" d="M41 65h0M73 65h0" /><path stroke-width="4" d="M35 59l17 2M85 59l-17 2M52 100q8-8 16 0" />`,
};

export const face = (rival: Rival, mood: Mood = 'calm') =>
  html`<svg class="face ${mood}" viewBox="0 0 120 120" aria-hidden="true">
    ${HEADS[rival]}${EXPRESSIONS[mood]}
  </svg>`;
