import { javascriptLanguage } from '@codemirror/lang-javascript';
import { BotError } from './complaints.js';
import type { WorkerSource } from './frame.js';
import worker from './worker/main.ts?script';
import { words } from '../page-words.js';

type Node = ReturnType<typeof javascriptLanguage.parser.parse>['topNode'];

/** Rewrites one `export`. `text` replaces the code up to `until`, and `after` goes at the end of the file. */
function rewrite(code: string, node: Node): { until: number; text: string; after: string } {
  const textOf = ({ from, to }: Node) => code.slice(from, to);
  const group = node.getChild('ExportGroup');
  if (group) {
    const entries = textOf(group)
      .slice(1, -1)
      .split(',')
      .map((entry) => entry.trim().split(/\s+as\s+/));
    const after = entries
      .filter(([name]) => name)
      .map(([name, as = name]) => `exports.${as} = ${name};`);
    return { until: node.to, text: '', after: after.join('') };
  }
  const keyword = node.getChild('default');
  if (!keyword) return { until: node.firstChild!.to, text: '', after: '' };
  const name = node.getChild('FunctionDeclaration')?.getChild('VariableDefinition');
  return name
    ? { until: keyword.to, text: '', after: `exports.default = ${textOf(name)};` }
    : { until: keyword.to, text: ';exports.default =', after: '' };
}

const lineOf = (code: string, { from }: Node) => code.slice(0, from).split('\n').length;

/** These are always true, so with no complaint they would be scored as a strategy. */
const FALSE_CONDITIONS: Record<string, 'assigns' | 'arrow'> = {
  AssignmentExpression: 'assigns',
  ArrowFunction: 'arrow',
};

function isOrdering(code: string, node: Node): boolean {
  const operator = node.name === 'BinaryExpression' && node.getChild('CompareOp');
  return !!operator && /[<>]/.test(code[operator.from]);
}

function checkConditions(code: string): void {
  javascriptLanguage.parser.parse(code).iterate({
    enter({ name, node }) {
      if (isOrdering(code, node) && isOrdering(code, node.firstChild!))
        throw new BotError(words.faults.chained, lineOf(code, node));
      const condition =
        name === 'IfStatement' && node.getChild('ParenthesizedExpression')?.firstChild?.nextSibling;
      if (!condition || !Object.hasOwn(FALSE_CONDITIONS, condition.name)) return;
      // Keeping the result of a call while testing it is no slip.
      if (condition.lastChild?.name === 'CallExpression') return;
      // After a dot, as in `position.rolls => 3`, the parser takes `=>` for an assignment.
      const kind = code.slice(condition.from, condition.to).includes('=>')
        ? 'ArrowFunction'
        : condition.name;
      throw new BotError(words.faults[FALSE_CONDITIONS[kind]], lineOf(code, condition));
    },
  });
}

/** Turns an ES module into a script. No line moves, so that errors have the student's line numbers. */
function asScript(code: string): { script: string; after: string } {
  let [script, after, done] = ['', '', 0];
  for (
    let node = javascriptLanguage.parser.parse(code).topNode.firstChild;
    node;
    node = node.nextSibling
  ) {
    if (node.name === 'ImportDeclaration')
      throw new BotError(words.faults.hints.imports, lineOf(code, node));
    if (node.name !== 'ExportDeclaration') continue;
    const change = rewrite(code, node);
    script +=
      code.slice(done, node.from) +
      change.text +
      code.slice(node.from, change.until).replace(/[^\n]/g, '');
    after += change.after;
    done = change.until;
  }
  return { script: script + code.slice(done), after };
}

/**
 * Builds the worker's source. The bot comes first so that its lines keep their numbers, and it is
 * wrapped in a function so that its variables cannot clash with the worker's.
 */
export function javascriptSource(code: string): WorkerSource {
  checkConditions(code);
  const { script, after } = asScript(code.replace(/^#!/, '//'));
  const found = "return typeof bot === 'undefined' ? undefined : bot;";
  return {
    mustParse: script,
    source: `const loadBot = (module, exports, require) => (() => {${script}\n;${after}${found}})();${worker}`,
  };
}
