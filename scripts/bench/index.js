import { cpus } from 'node:os';
import { benchDuels, benchEngine } from './engine.js';
import { benchPage } from './page.js';
import { benchSession } from './session.js';

await benchEngine();
await benchDuels();
await benchSession();
await benchPage();
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
