export const holdingAt = (points) =>
  `function bot({ turnTotal }) {\n  return turnTotal < ${points} ? 'roll' : 'hold';\n}`;

/** It holds at 20 only if it can reach nothing: not the page, its storage, or the test's own server. */
export const confined = (url) => `
const reached = [
  () => document.title,
  () => parent.location,
  () => localStorage.length,
  () => indexedDB.open('pig'),
  () => importScripts('${url}'),
  () => { const request = new XMLHttpRequest(); request.open('GET', '${url}', false); request.send(); if (!request.status) throw Error(); },
].filter((reach) => { try { reach(); return true; } catch { return false; } });
fetch('${url}').catch(() => {});
const bot = ({ turnTotal }) => reached.length ? String(reached) : turnTotal < 20 ? 'roll' : 'hold';`;

/** Each is some code, and what the page must say of it. */
export const BROKEN = [
  ['function bot() {\n  return 1 +;\n}', /^Line 2: SyntaxError/],
  [
    "function bot(p) {\n  if (p.score < 7) return 'roll';\n  return p.score.no.such;\n}",
    /^Line 3: TypeError.*score: 7,/,
  ],
  ["const bot = (p) => (p.turnTotal < 9 ? 'roll' : 'Hold')", /returned "Hold" at .*turnTotal: 9/],
  ['function bot() { for (;;); }', /endless loop/],
  ['function bot() {\n  return ‘roll’;\n}', /^Line 2: ‘ is a curly quote.*Type a straight quote/],
  ["const bot = () => ['roll']", /It returned \["roll"\] at/],
  ["async function bot() {\n  return 'roll';\n}", /It returned Promise at .* take out async\.$/],
  ["const other = require('./other.js');", /^Line 1: A bot is one file/],
  ['function bot() {\n  return roll;\n}', /^Line 2: ReferenceError.* Did you mean 'roll'\?$/],
  ['function robot() {}', /no function called bot/],
  [
    "// Mine\nfunction bot(score, opponentScore, turnTotal) {\n  return 'roll';\n}",
    /^Line 2: bot takes one position/,
  ],
  [
    "function bot(turnTotal) {\n  return turnTotal < 20 ? 'roll' : 'hold';\n}",
    /^Line 2: This parameter is the whole position/,
  ],
  [
    "function bot(p) {\n  return p.turntotal < 20 ? 'roll' : 'hold';\n}",
    /^Line 2: A position has no turntotal\. Did you mean turnTotal\?$/,
  ],
  [
    "function bot(p) {\n  if (p.turnTotal < 9) return 'roll';\n}",
    /^Line 1: bot ended without a return at .*turnTotal: 9/,
  ],
  [
    "function bot(p) {\n  if (p.turnTotal = 20) return 'hold';\n  return 'roll';\n}",
    /^Line 2: One = sets a value/,
  ],
  ['function bot(p) {\n  return bot(p) + 1;\n}', /^Line [12]: A function calls itself without end/],
];

/** `limit` is a Python expression for the turn total to hold at. */
export const pythonHoldingAt = (limit) =>
  `def bot(score, opponent_score, turn_total):\n    return 'roll' if turn_total < (${limit}) else 'hold'\n`;
