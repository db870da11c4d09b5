import { areGoals, type Goal } from './goals.js';

/** The rules and goals, as a teacher shares them. It is a stored format, in a link and in a file. */
export interface Assignment {
  rules: Record<string, string>;
  goals: Goal[];
}

const KIND = 'pig-dice assignment';
const IN_LINK = '#assignment=';
const RULE_NAMES = ['variant', 'target', 'bust', 'faces'];

export const NOT_AN_ASSIGNMENT =
  'That is not an assignment that this page can read. Ask your teacher for the link or the file again.';

export const assignmentText = ({ rules, goals }: Assignment) =>
  JSON.stringify({ kind: KIND, version: 1, rules, goals });

export const linkTo = (assignment: Assignment) =>
  location.href.split('#')[0] + IN_LINK + encodeURIComponent(assignmentText(assignment));

export function assignmentIn(text: string): Assignment | undefined {
  try {
    const { kind, version, rules, goals } = JSON.parse(text);
    const areRules = Object.entries(rules).every(
      ([name, value]) => RULE_NAMES.includes(name) && typeof value === 'string',
    );
    return kind === KIND && version === 1 && areRules && areGoals(goals)
      ? { rules, goals }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Takes an assignment's text out of the page's address, so that a reload does not apply it again. */
export function takeFromAddress(): string | undefined {
  if (!location.hash.startsWith(IN_LINK)) return undefined;
  const text = new URLSearchParams(location.hash.slice(1)).get('assignment')!;
  history.replaceState(null, '', location.href.split('#')[0]);
  return text;
}
