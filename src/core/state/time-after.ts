/** Now, unless a change that this one replaces was dated later, as by another computer's clock. */
export const timeAfter = (...seen: (number | undefined)[]) =>
  Math.max(Date.now(), ...seen.map((time = 0) => time + 1));
