// This compiles only while each marked line is an error and no other line is.
import 'pig-dice';
import 'pig-dice/figure';
import 'pig-dice/lab';
import type { CoachMode, Section, Variant } from 'pig-dice';
import type { Chances, Totals } from 'pig-dice/engine';
import { createGame, verify, type Snapshot, type Verification } from 'pig-dice/headless';

export type Exported = [CoachMode, Section, Variant, Chances, Totals, Snapshot];

const game = document.createElement('pig-dice');
game.variant = 'two-dice';
game.coach = true;
game.menu = ['rules', 'sound'];
game.menu = 'sound, players, rules';
game.computerStrategy = 'hold-at-25';
game.target = document.createElement('input').value;
export const checked: Promise<Verification> = verify(game.session, { seed: 'a' });

// @ts-expect-error There is no such variant.
game.variant = 'three-dice';
// @ts-expect-error There is no such coach.
game.coach = 'loud';
// @ts-expect-error There is no such section.
game.menu = ['rulez'];
// @ts-expect-error There is no such section.
game.menu = 'players, sound, rulez';
// @ts-expect-error There is no such variant.
createGame({ variant: 'three-dice' });
// @ts-expect-error There is no such coach.
createGame().configure({ coach: 'loud' });
// @ts-expect-error There is no such activity.
document.createElement('pig-lab').activity = ['dice', 'coins'];
// @ts-expect-error Only the game takes carpool.
document.createElement('pig-figure').variant = 'carpool';
