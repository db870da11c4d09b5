// German, model-translated.
import type { Phrases } from '../../../demo/words.js';
import { addLanguage } from '../../language/registry.js';

addLanguage<Phrases>('site', 'de', () => ({
  title: 'Pig, das Würfelspiel',
  play: 'Spielen',
  lab: 'Labor',
  class: 'Klasse',
  bots: 'Bots',
  embed: 'Einbetten',
  heading: 'Noch ein Wurf?',
  lead: 'Würfle, um Punkte zu sammeln, und sichere sie rechtzeitig. Eine 1 nimmt sie dir.',
  options:
    'Unter Optionen wählst du einen Gegner, fügst Freunde hinzu oder schaltest den Trainer ein.',
  put: 'Für deine Seite',
  builder: 'Erstelle ein Iframe, eine Offline-Datei oder ein SCORM-Paket',
}));
