/** The notice for a stored value that cannot be read. `what` begins the sentence. */
export const damageNotice = (what: string) => `${what} cannot be used: it was cut short or edited.`;

export function noticeOf(name: string, value: string, allowed: string): string {
  const shown = value.length > 60 ? `${value.slice(0, 60)}…` : value;
  return `${name}="${shown}" cannot be used. Allowed: ${allowed}.`;
}

export const failureNotice = (reason: string) => `This cannot be worked out: ${reason}.`;
