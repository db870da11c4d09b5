import '../src/class/index.js';
