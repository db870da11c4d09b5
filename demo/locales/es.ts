// Spanish, model-translated.
import type { Phrases } from '../words.js';
import { addLanguage } from '../../src/core/language/registry.js';

addLanguage<Phrases>('site', 'es', () => ({
  title: 'El cerdo, el juego de dados',
  play: 'Jugar',
  lab: 'Laboratorio',
  class: 'Clase',
  bots: 'Bots',
  embed: 'Insertar',

  classTitle: 'Toda la clase, un dado',
  classLead: 'Todos de pie. Cada cual decide cuándo sentarse.',
  openFullSize: 'Ábrelo a pantalla completa, para un proyector.',
  fullSize: 'Abrir en grande, para un proyector',
  leaveFullSize: 'Salir del tamaño grande',
  labTitle: 'El laboratorio de probabilidad',
  labLead: 'Experimenta y compara con la respuesta exacta.',
  summary: 'Docentes: lean los informes de una clase.',
  oneDie: 'Un dado',
  twoDice: 'Dos dados',
  bigPig: 'Gran Cerdo',
  piglet: 'Cerdito',
  predictFirst: 'Predecir primero',
  youngRules: 'De 7 a 10 años se juega con un dado o una moneda.',
  young: 'De 7 a 10 años',
  heading: '¿Una tirada más?',
  lead: 'Tira para sumar puntos y plántate para guardarlos. Un 1 se los lleva.',
  options: 'Abre Opciones para elegir rival, añadir amigos o activar el entrenador.',
  put: 'Ponlo en tu página',
  article: 'Lee, en inglés: ¿cuándo parar?',
  builder: 'Crea un iframe, un archivo sin conexión o un paquete SCORM',
}));
