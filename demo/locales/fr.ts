// French, model-translated.
import type { Phrases } from '../words.js';
import { addLanguage } from '../../src/core/language/registry.js';

addLanguage<Phrases>('site', 'fr', () => ({
  title: 'Le cochon, le jeu de dés',
  play: 'Jouer',
  lab: 'Labo',
  class: 'Classe',
  bots: 'Bots',
  embed: 'Intégrer',

  classTitle: 'Toute la classe, un seul dé',
  classLead: 'Tout le monde est debout. Chacun décide quand s’asseoir.',
  openFullSize: 'Ouvrir en grand, pour un projecteur.',
  fullSize: 'Ouvrir en grand, pour un projecteur',
  leaveFullSize: 'Quitter le grand format',
  labTitle: 'Le labo de probabilités',
  labLead: 'Expérimente, puis compare avec la réponse exacte.',
  summary: 'Profs\u00a0: lire les bilans d’une classe.',
  oneDie: 'Un dé',
  twoDice: 'Deux dés',
  bigPig: 'Gros cochon',
  piglet: 'Porcelet',
  predictFirst: 'Prévoir d’abord',
  youngRules: 'De 7 à 10 ans, on joue avec un dé ou une pièce.',
  young: 'De 7 à 10 ans',
  heading: 'Encore un lancer\u00a0?',
  lead: 'Lance pour accumuler des points, et garde-les à temps. Un 1 emporte tout.',
  options: 'Ouvre Options pour choisir un adversaire, ajouter des amis ou activer le coach.',
  put: 'Mets-le sur ta page',
  article: 'À lire, en anglais\u00a0: quand s’arrêter\u00a0?',
  builder: 'Crée une iframe, un fichier hors ligne ou un paquet SCORM',
}));
