// German, model-translated.
import type { Phrases } from '../words.js';
import { addLanguage } from '../../src/core/language/registry.js';

addLanguage<Phrases>('site', 'de', () => ({
  title: 'Pig, das Würfelspiel',
  play: 'Spielen',
  lab: 'Labor',
  class: 'Klasse',
  bots: 'Bots',
  embed: 'Einbetten',

  classTitle: 'Die ganze Klasse, ein Würfel',
  classLead: 'Alle stehen. Jeder entscheidet, wann er sich setzt.',
  openFullSize: 'Groß öffnen, für den Beamer.',
  pupilsLink: 'Der Link für die Klasse',
  fullSize: 'Groß öffnen, für den Beamer',
  leaveFullSize: 'Große Ansicht verlassen',
  labTitle: 'Das Wahrscheinlichkeitslabor',
  labLead: 'Experimentiere und vergleiche mit der exakten Antwort.',
  summary: 'Lehrkräfte: Berichte einer Klasse lesen.',
  oneDie: 'Ein Würfel',
  twoDice: 'Zwei Würfel',
  bigPig: 'Big Pig',
  piglet: 'Ferkel',
  predictFirst: 'Erst vorhersagen',
  youngRules: 'Mit 7 bis 10 Jahren spielt man mit einem Würfel oder einer Münze.',
  young: '7 bis 10 Jahre',
  heading: 'Noch ein Wurf?',
  lead: 'Würfle, um Punkte zu sammeln, und sichere sie rechtzeitig. Eine 1 nimmt sie dir.',
  options:
    'Unter Optionen wählst du einen Gegner, fügst Freunde hinzu oder schaltest den Trainer ein.',
  manual: 'Handbuch',
  pack: 'Unterrichtspaket',
  summaryTitle: 'Klassenübersicht',
  noTracking: 'Kein Konto, kein Tracking',
  more: 'Mehr mit demselben Würfel',
  botsTitle: 'Schreib einen Bot',
  botsLead: 'In Python oder JavaScript. Die Seite ist auf Englisch.',
  articleTitle: 'Wann soll man aufhören?',
  articleLead: 'Ein Artikel auf Englisch, mit Grafiken zum Ausprobieren.',
  putLead: 'Zwei Zeilen für einen Blog oder eine Datei für einen Kurs.',
  put: 'Für deine Seite',
}));
