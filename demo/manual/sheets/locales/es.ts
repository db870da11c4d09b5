// Spanish, model-translated.
import { addLanguage } from '../../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('sheets', 'es', ({ n }) => ({
  name: 'Nombre:',
  rules:
    'Tira un dado tantas veces como quieras y suma los puntos. Plántate para guardarlos. Si sacas un 1, pierdes los puntos del turno. Gana quien llegue antes a 100.',
  turnTotal: 'Total del turno',
  howManyNothing: '¿Cuántos de tus turnos acabaron sin puntos?',
  nextTime: 'La próxima vez pararé cuando',
  lesson: {
    title: '¿Cuándo hay que parar?',
    due: '¿Alguna vez «toca» un 1?',
    afterRun: (run) =>
      `Has tirado ${n(run)} veces sin sacar un 1. ¿Qué probabilidad tiene ahora el 1?`,
    roll: (rolls) => `Tira ${n(rolls)} veces y anota cada tirada en una casilla.`,
    counted: 'He contado',
    expected: 'Esperaría',
    worth: '¿Cuánto vale una tirada más?',
    change: 'Escribe cuánto sumaría o quitaría cada cara. Luego calcula la media de las seis.',
    mean: 'Media',
    stopsPaying: '¿Con qué total deja de compensar tirar?',
    turns: '¿Cuánto se guarda en un turno?',
    play: (turns, total) =>
      `Juega ${n(turns)} turnos. Plántate en cuanto tengas ${n(total)} o más. Anota lo que guardas en cada uno.`,
    yourMean: '¿Cuál fue la media de tus turnos?',
    winning: '¿Puntos o victoria?',
    position: (score, rival, total) =>
      `Tienes ${n(score)} guardados y tu rival tiene ${n(rival)}. Llevas ${n(total)} en este turno. ¿Tiras o te plantas? ¿Por qué?`,
  },
  young: {
    title: '¿Tiro o paro?',
    howLikely: '¿Qué tan probable es? Marca una casilla en cada fila.',
    iRoll: 'Saco…',
    exactly: (face) => `un ${n(face)}`,
    moreThan: (face) => `más de ${n(face)}`,
    lessThan: (face) => `menos de ${n(face)}`,
    colour: (rolls) => `Tira ${n(rolls)} veces. Colorea una casilla por tirada.`,
    compare: '¿Qué fila es la más larga? ¿Le pasa igual a otra pareja?',
    pile: (total) => `Tienes ${n(total)} puntos y tiras otra vez. ¿Cuántos tendrás?`,
    play: (turns, rolls) =>
      `Juega ${n(turns)} turnos. Para tras ${n(rolls)} tiradas. Anota tus puntos.`,
  },
  bots: {
    title: 'Sé el bot',
    follow: 'Sigue una regla al pie de la letra',
    twoBots: (total, danger) =>
      `El bot A se planta con ${n(total)} o más en el turno. El bot B también, pero siempre tira si su rival tiene ${n(danger)} o más. Escribe «tirar» o «plantarse» para cada uno.`,
    score: 'Puntos',
    opponent: 'Rival',
    test: 'Prueba dos reglas con un dado',
    play: (games, target, low, high) =>
      `Con otra persona, juega ${n(games)} partidas a ${n(target)}, alternando quién empieza. Una se planta con ${n(low)} y la otra con ${n(high)}. Anota qué regla gana cada partida.`,
    enough: '¿Muestran estas partidas qué regla es mejor? ¿Por qué?',
    own: 'Escribe una regla mejor',
    everyPosition:
      'Usa palabras o código. Otra persona debe poder seguirla en cualquier posición sin tu ayuda.',
  },
}));
