import type { Source } from './attributes.js';

/** Lets a parser read a form's text as if it were attributes. `refused` gets what each bad one allows. */
export function formSource(texts: Record<string, string>) {
  const refused = new Map<string, string>();
  const source: Source = {
    read(name, reader, fallback) {
      const value = name in texts ? reader.read(texts[name].trim()) : fallback;
      if (value === undefined) refused.set(name, reader.allowed);
      return value ?? fallback;
    },
    refuse: (name, allowed) => refused.set(name, allowed),
    text: (name) => texts[name] ?? null,
    assigned: () => undefined,
    notices: [],
  };
  return { source, refused };
}
