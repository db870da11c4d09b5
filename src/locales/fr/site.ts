// French, model-translated.
import type { Phrases } from '../../../demo/words.js';
import { addLanguage } from '../../language/registry.js';

addLanguage<Phrases>('site', 'fr', () => ({
  title: 'Le cochon, le jeu de dés',
  play: 'Jouer',
  lab: 'Labo',
  class: 'Classe',
  bots: 'Bots',
  embed: 'Intégrer',
  heading: 'Encore un lancer\u00a0?',
  lead: 'Lance pour accumuler des points, et garde-les à temps. Un 1 emporte tout.',
  options: 'Ouvre Options pour choisir un adversaire, ajouter des amis ou activer le coach.',
  put: 'Mets-le sur ta page',
  builder: 'Crée une iframe, un fichier hors ligne ou un paquet SCORM',
}));
