// The solver, and all that is worked out from its answers. The element fetches this module when a
// game first needs it, so the rest of the game may import only its type.
import { solve } from '../../engine/solve.js';
import { worthOf } from './chances.js';
import { plainReview, reviewOf } from './review.js';

export const analysis = { solve, worthOf, reviewOf, plainReview };

export type Analysis = typeof analysis;
