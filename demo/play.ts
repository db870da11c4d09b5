import '../src/game/index.js';
import './languages.js';
