// Spanish, model-translated.
import type { Phrases } from '../../../demo/words.js';
import { addLanguage } from '../../language/registry.js';

addLanguage<Phrases>('site', 'es', () => ({
  title: 'El cerdo, el juego de dados',
  play: 'Jugar',
  lab: 'Laboratorio',
  class: 'Clase',
  bots: 'Bots',
  embed: 'Insertar',
  heading: '¿Una tirada más?',
  lead: 'Tira para sumar puntos y plántate para guardarlos. Un 1 se los lleva.',
  options: 'Abre Opciones para elegir rival, añadir amigos o activar el entrenador.',
  put: 'Ponlo en tu página',
  builder: 'Crea un iframe, un archivo sin conexión o un paquete SCORM',
}));
