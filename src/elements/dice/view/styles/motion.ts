import { css } from 'lit';

/**
 * How a move feels. The state and every text are final at once. While the die is in the air, for
 * `--flight`, CSS alone keeps in view what was there before.
 */
export const motionStyles = css`
  [data-was] {
    position: relative;
  }
  [data-was]::before,
  .waiting {
    position: absolute;
    top: 0;
    visibility: hidden;
  }
  [data-was]::before {
    content: attr(data-was);
    inset-inline-start: 0;
  }
  [part='turn-total']::before {
    left: 50%;
    right: auto;
    color: var(--accent);
    transform: translateX(-50%);
  }
  [part='score']::before {
    color: var(--ink);
  }
  .layout:not(.narrow) [part='score']::before {
    inset-inline: auto 0;
  }
  .waiting {
    inset: 0;
  }
  @keyframes shown-tick {
    from,
    to {
      visibility: visible;
    }
  }
  @keyframes shown-tock {
    from,
    to {
      visibility: visible;
    }
  }
  @keyframes inkless-tick {
    from,
    to {
      color: #0000;
    }
  }
  @keyframes inkless-tock {
    from,
    to {
      color: #0000;
    }
  }
  @keyframes unseen-tick {
    from,
    to {
      opacity: 0;
    }
  }
  @keyframes unseen-tock {
    from,
    to {
      opacity: 0;
    }
  }
  @keyframes throw {
    from {
      transform: translateY(0.15em) rotate(-400deg) scale(0.7);
    }
    35% {
      transform: translateY(-0.4em) rotate(-230deg) scale(1.05);
    }
    72% {
      transform: rotate(-45deg) scale(0.95);
    }
    86% {
      transform: translateY(-0.1em) rotate(-16deg);
    }
  }
  /* Pips in a blur, which are no face. */
  @keyframes blur {
    from,
    to {
      background-image: radial-gradient(closest-side, #8889 35%, #0000 70%);
      background-size: 50% 50%;
    }
  }
  @keyframes swell {
    40% {
      transform: scale(1.18);
    }
  }
  @keyframes bank {
    from,
    80% {
      opacity: 1;
    }
    to {
      transform: translate(var(--to, 0, -2em)) scale(0.15);
    }
  }
  @keyframes drop {
    from,
    45% {
      opacity: 1;
    }
    45% {
      transform: rotate(-6deg) scale(1.1);
    }
    to {
      transform: translateY(0.9em) rotate(28deg) scale(0.7);
    }
  }
  @keyframes return {
    from,
    70% {
      opacity: 0;
    }
  }
  @keyframes jolt {
    25% {
      transform: translateX(-0.05em);
    }
    75% {
      transform: translateX(0.05em);
    }
  }
  @keyframes burst {
    from {
      transform: rotate(calc(var(--n) * 20deg));
    }
    from,
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(calc(var(--n) * 20deg)) translateY(calc(var(--far) * 1.5em)) rotate(300deg);
    }
  }

  @media (prefers-reduced-motion: no-preference) and (forced-colors: none) {
    .tick {
      --shown: shown-tick var(--flight);
      --inkless: inkless-tick var(--flight);
      --unseen: unseen-tick var(--flight);
    }
    .tock {
      --shown: shown-tock var(--flight);
      --inkless: inkless-tock var(--flight);
      --unseen: unseen-tock var(--flight);
    }
    .throwing .thrown .die {
      animation:
        throw var(--flight) linear,
        blur var(--flight);
    }
    [data-was]::before,
    .waiting {
      animation: var(--shown);
    }
    [data-was] {
      animation: var(--inkless);
    }
    .grown[data-was],
    .paying [data-was] {
      animation:
        var(--inkless),
        swell 0.3s var(--flight);
    }
    .throwing :is(.thrown .die svg, .trail .die:last-of-type, .caption, [part~='skip']) {
      animation: var(--unseen);
    }
    .throwing slot > .pig {
      animation:
        var(--unseen),
        var(--reaction, none 0s) var(--flight);
    }
    .throwing :is([part~='player'], .big, .trail .die) {
      transition: 0s var(--flight);
      transition-property: background-color, border-color, opacity, transform;
    }
    .throwing .controls .big {
      transition-property: background-color, border-color, color;
    }
    [part='bar']::before,
    [part='bar']::after {
      transition: width 0.35s var(--flight);
    }
    .leaving {
      animation: drop 0.9s var(--flight) ease-in;
    }
    .hold .leaving {
      animation: bank var(--flight) ease-in;
    }
    .hold [part='turn-total'] {
      animation: return 0.8s;
    }
    :is(.bust, .wipe) [part='turn-total'] {
      animation:
        var(--inkless),
        return 0.8s var(--flight);
    }
    .pictures:is(.bust, .wipe) {
      animation: jolt 0.12s var(--flight) 3;
    }
    .confetti i {
      animation: burst 1.5s var(--flight) cubic-bezier(0.1, 0.7, 0.3, 1);
    }
  }
`;
