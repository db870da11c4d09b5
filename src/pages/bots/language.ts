export type Language = 'javascript' | 'python';

export const EXAMPLES: Record<Language, string> = {
  javascript: `// Return 'roll' or 'hold'. A position has:
// score, opponentScore, turnTotal, rolls and target.
function bot(position) {
  if (position.turnTotal < 15) {
    return 'roll';
  }
  return 'hold';
}
`,
  python: `# Return 'roll' or 'hold'. Name any of these:
# score, opponent_score, turn_total, rolls and target.
def bot(turn_total):
    if turn_total < 15:
        return 'roll'
    return 'hold'
`,
};

const MEANINGS = [
  'your banked score',
  'their banked score',
  'points in this turn',
  'rolls in this turn',
  'the score that wins',
];

const described = (names: string) =>
  Object.fromEntries(names.split(' ').map((name, at) => [name, MEANINGS[at]]));

/** The names in a position, each with what it means. */
export const POSITION_NAMES: Record<Language, Record<string, string>> = {
  javascript: described('score opponentScore turnTotal rolls target'),
  python: described('score opponent_score turn_total rolls target'),
};

export const EXTENSIONS: Record<Language, string> = { javascript: 'js', python: 'py' };

const JAVASCRIPT_BOT =
  /^[ \t]*((export|default|async)\s+)*(function\s+bot\b|(const|let|var)\s+bot\b|module\.exports\b)/m;
const PYTHON =
  /^[ \t]*([Dd]ef\s+\w+|bot\s*=\s*lambda\b|from\s+[\w.]+\s+import\s|import\s+[\w., ]+$|#(?![!\w])|(if|elif|else|while|for)\b[^{?;\n]*:[ \t]*($|return\b))/m;

/** Guesses the language from how the lines begin, which works even for code with syntax errors. */
export const languageOf = (code: string): Language =>
  PYTHON.test(code) && !JAVASCRIPT_BOT.test(code) ? 'python' : 'javascript';

export function languageOfFile(name: string): Language | undefined {
  if (/\.py$/i.test(name)) return 'python';
  return /\.[cm]?js$/i.test(name) ? 'javascript' : undefined;
}

/** Only bots-python.html has Python inside. */
export const hasPython = () => !!document.getElementById('python-wasm');
