import { cpus } from 'node:os';
import { benchBots } from './bots.js';
import { benchDuels, benchEngine } from './engine.js';
import { benchFigures } from './figures.js';
import { benchPage } from './page.js';
import { benchSession } from './session.js';
import { benchSizes } from './sizes.js';
import { benchSummary } from './summary.js';

await benchEngine();
await benchDuels();
await benchSession();
benchSizes();
await benchPage();
await benchSummary();
await benchFigures();
await benchBots();
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
