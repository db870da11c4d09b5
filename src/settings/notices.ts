export function noticeOf(name: string, value: string, allowed: string): string {
  const shown = value.length > 60 ? `${value.slice(0, 60)}…` : value;
  return `${name}="${shown}" cannot be used. Allowed: ${allowed}.`;
}
