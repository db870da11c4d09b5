// This must run before the tag is defined, as the element reads the register at once.
import { joinRegisters } from '../src/elements/class/index.js';

joinRegisters();
