// Spanish, model-translated.
import { addLanguage } from '../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('data', 'es', ({ n }) => ({
  rtl: false,
  kinds: {
    classes: 'Clases',
    reports: 'Informes',
    marks: 'Notas',
    code: 'Código',
    games: 'Partidas',
    choices: 'Ajustes',
  },
  about: {
    classes: 'Las listas de clase y las partidas de cada una.',
    reports: 'Las lecciones del laboratorio, las tiradas reales y los informes del resumen.',
    marks:
      'Los bots del alumnado, sus notas y comentarios, los objetivos y la hoja de tu plataforma.',
    code: 'El bot que estás escribiendo.',
    games: 'Tus victorias, nivel, partidas en curso, errores para practicar y retos diarios.',
    choices:
      'Tu idioma y lo que elegiste en Opciones y en el laboratorio. También tus diseños de Insertar.',
  },
  lead: 'Todo esto está solo en este navegador y no se envía a ningún sitio. Una copia lo protege y lo lleva a otro ordenador.',
  save: 'Guardar una copia',
  open: 'Abrir una copia',
  saved: (file) =>
    `La copia es ${file}, en tus descargas. Puede contener nombres, así que guárdala bien.`,
  added: (kinds) => `La copia está abierta. Se ha añadido a: ${kinds}.`,
  kept: (kinds) =>
    `Parte del trabajo es distinto en la copia y se conservó lo de aquí: ${kinds}. Para preferir lo de la copia, guarda una copia de este navegador, quita ese tipo y abre las dos, la de este navegador al final.`,
  nothingNew: 'La copia no tiene nada más reciente que lo de aquí.',
  needsClassPage:
    'Sus clases quitarían algo de aquí o necesitan una respuesta tuya, así que no se han añadido. Abre el mismo archivo con «Abrir una copia» en la página Clase, que muestra antes cada cambio.',
  notABackup: 'Ese archivo no es una copia de este sitio. No ha cambiado nada.',
  damaged: 'Esa copia está incompleta o se ha editado. No ha cambiado nada.',
  later: 'Esa copia es de una versión posterior de este sitio. No ha cambiado nada.',
  noRoom: 'Este navegador no tiene espacio para esa copia. No ha cambiado nada.',
  size: (kilobytes) => `${n(kilobytes)} kB`,
  hasNames: 'Contiene nombres',
  nothing: 'No hay nada guardado.',
  remove: 'Quitar',
  askRemove: (kind) =>
    `¿Quitar todo «${kind}» de este navegador? Solo una copia podrá recuperarlo.`,
  removed: (kind) => `Quitado: ${kind}.`,
  removeNames: 'Quitar todos los nombres',
  askRemoveNames:
    '¿Quitar las clases, informes, notas y partidas que contienen nombres? Tus victorias y tu código se quedan.',
  removedNames: 'No queda ningún nombre en este navegador.',
  yes: 'Sí',
  no: 'No',
}));
