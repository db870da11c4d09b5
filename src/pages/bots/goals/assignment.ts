import { valueIn } from '../../../core/state/store.js';
import { ASSIGNMENT, type Assignment } from '../../../stored/bots.js';

const IN_LINK = '#assignment=';

export const assignmentText = ({ rules, goals }: Assignment) =>
  JSON.stringify({ kind: ASSIGNMENT.name, version: ASSIGNMENT.version, rules, goals });

export const linkTo = (assignment: Assignment) =>
  location.href.split('#')[0] + IN_LINK + encodeURIComponent(assignmentText(assignment));

export function assignmentIn(text: string): Assignment | undefined {
  try {
    const { kind, ...stored } = JSON.parse(text);
    return kind === ASSIGNMENT.name ? valueIn(ASSIGNMENT, stored) : undefined;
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
