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

/** The names in a position. */
export const POSITION_NAMES: Record<Language, string[]> = {
  javascript: ['score', 'opponentScore', 'turnTotal', 'rolls', 'target'],
  python: ['score', 'opponent_score', 'turn_total', 'rolls', 'target'],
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
