// What `import 'pig-dice'` gives a React Server Component, whose imports never reach a browser.
console.warn(
  "pig-dice: a Server Component cannot define a tag. Use a component, as in import { PigDice } from 'pig-dice/react'.",
);

export * from '../../pig-elements.js';
