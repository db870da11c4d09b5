// Spanish, model-translated.
import type { Phrases } from '../../class/words.js';
import { addLanguage } from '../../language/registry.js';

const STANDING = { one: '# persona que sigue en pie', other: '# personas que siguen en pie' };

addLanguage<Phrases>('class', 'es', ({ n, list, plural }) => ({
  rtl: false,
  title: 'El cerdo para toda la clase',
  computer: 'Máquina',
  player: (number) => `Jugador ${n(number)}`,

  whoPlays: '¿Quién juega?',
  pasteList: 'Pega la lista de la clase o escribe cuántas personas juegan.',
  addComputer: 'Para añadir una máquina, escribe una línea como Robo:hold-at-20.',
  read: (count) => plural(count, { one: '# participante:', other: '# participantes:' }),
  nobody: 'Todavía no hay nadie en la lista.',
  tooMany: (most) => `Pueden jugar hasta ${n(most)}. Acorta la lista o divide la clase.`,
  start: 'Empezar',
  cancel: 'Cancelar',
  changeClass: 'Cambiar clase',
  pasted: {
    table: 'La lista pegada',
    row: (number) => `Fila ${n(number)}`,
    column: (number) => `Columna ${n(number)}`,
    more: 'El resto de la lista no se muestra.',
    surnameFirst: 'Los apellidos van primero: invertir el orden',
    byCell: 'Cada celda es una persona distinta',
  },

  round: (round, rounds) => `Ronda ${n(round)} de ${n(rounds)}`,
  roundTotal: 'Total de la ronda',
  roll: 'Tirar',
  face: (face) => `Ha salido ${n(face)}`,
  heads: 'Cara',
  tails: 'Cruz',
  allSit: 'Todos se sientan',
  undo: 'Deshacer',
  newGame: 'Nueva partida',
  unsaved: 'No se está guardando nada en este dispositivo.',
  askNewGame: '¿Abandonar esta partida?',
  askDiscard: '¿Borrar estos resultados?',
  yes: 'Sí',
  no: 'No',
  seated: 'Quién se ha sentado',

  rules: (bust) =>
    `¡En pie! Siéntate para guardar el total de la ronda antes de que un ${n(bust)} se lo lleve.`,
  coinRules:
    '¡En pie! Siéntate para guardar el total de la ronda antes de que una cruz se lo lleve.',
  wipeRule: (bust) => `Con doble ${n(bust)} pierdes también las rondas anteriores.`,
  doublesRule: (bust) => `El doble ${n(bust)} suma 25, y los demás dobles valen dos veces su suma.`,
  rolled: (dice) => `Ha salido ${list(dice.map(n))}.`,
  total: (total) => `Total de la ronda: ${n(total)}.`,
  tapSitters: 'Toca el nombre de quien se siente.',
  safe: 'La próxima tirada no tiene riesgo.',
  spared: 'Esa no cuenta.',
  secondDie: 'Ahora el segundo dado.',
  sat: (names, total) =>
    `${list(names)} se ${names.length > 1 ? 'han' : 'ha'} sentado con ${n(total)}.`,
  manySat: (count, total) => `${n(count)} personas se han sentado con ${n(total)}.`,
  stood: (name) => `${name} vuelve a estar en pie.`,
  bust: (count) => `¡Se acabó! Nada para ${plural(count, STANDING)}.`,
  wipe: (count) => `¡Vuelta a 0 para ${plural(count, STANDING)}!`,
  allSat: 'Todo el mundo se ha sentado.',
  allStand: 'En pie para la próxima ronda.',
  tookBack: 'Se ha deshecho.',
  won: (names, score) =>
    `¡${list(names)} ${names.length > 1 ? 'han' : 'ha'} ganado con ${n(score)}!`,
  manyWon: (count, score) => `¡${n(count)} personas comparten la victoria con ${n(score)}!`,

  ranking: 'Clasificación',
  rank: 'Puesto',
  name: 'Nombre',
  score: 'Puntos',
  usual: 'Solía sentarse con',
  expected: 'Puntos esperados',
  roundPoints: (round) => `Ronda ${n(round)}`,
  scoresTitle: 'Puntuaciones: cada marca es una persona',
  habitsTitle: 'Puntos según el total con el que solía sentarse cada persona',
  exactLine: 'La línea es la puntuación media exacta de quien se sienta siempre con ese total.',
  download: 'Descargar CSV',
  copy: 'Copiar',
  copied: 'Copiado. Pégalo en una hoja de cálculo.',
  copyByHand: 'Seleccionado. Cópialo con Ctrl+C y pégalo en una hoja de cálculo.',
}));
