// So that a file can run in Node and in a browser alike.
import { afterEach, before, beforeEach, describe, it } from 'node:test';

Object.assign(globalThis, { afterEach, before, beforeEach, describe, it });
