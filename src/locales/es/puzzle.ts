// Spanish, model-translated.
import { numberFormat } from '../../core/language/format.js';
import { addLanguage } from '../../core/language/registry.js';
import type { Phrases } from '../../elements/puzzle/index.js';

addLanguage<Phrases>('puzzle', 'es', ({ tag, n }) => {
  const decimal = numberFormat(tag, { maximumFractionDigits: 2 });
  return {
    rtl: false,
    title: 'Reto del Cerdo',
    question: '¿Tiras o te plantas?',
    you: 'Tú',
    rival: 'Rival',
    turnTotal: 'Total del turno',
    roll: 'Tirar',
    hold: 'Plantarse',
    next: 'Siguiente',
    place: (at, all) => `Reto ${n(at)} de ${n(all)}`,
    firstTo: (dice, target) => `${dice}, gana quien llegue a ${n(target)}.`,
    faces: (faces) => `Caras: ${faces}.`,
    bust: (face) => `Un ${n(face)} pierde el total del turno.`,
    tails: 'Cruz pierde el total del turno.',
    wipe: 'Dos pierden también tus puntos.',
    doubles: (face) => `Pero dos ${n(face)} suman 25, y otros dobles valen el doble.`,
    rivalPlays: {
      holdsAt: (total) => `Tu rival se planta en ${n(total)}.`,
      holdsAfter: (rolls) => `Tu rival se planta tras la tirada ${n(rolls)}.`,
      keepsPace: () => 'Tu rival arriesga más si va perdiendo.',
      playsBest: () => 'Tu rival juega a la perfección.',
    },
    wins: (chance) => `gana ${chance}`,
    right: (move) => `¡Bien! Lo mejor: ${move}.`,
    wrong: (move) => `Esta vez no. Lo mejor: ${move}.`,
    either: 'Las dos valen.',
    streak: (days) => `Racha: ${n(days)}`,
    result: 'Tu resultado',
    copy: 'Copiar',
    copied: 'Copiado.',
    copyByHand: 'Cópialo con Ctrl+C.',
    unsaved: 'No se está guardando nada en este dispositivo.',
    dice: {
      'one-die': 'Un dado',
      'two-dice': 'Dos dados',
      'big-pig': 'Dos dados',
      piglet: 'Una moneda',
    },
    reasons: {
      close: 'Las dos probabilidades son casi iguales.',
      gains: (gain, loss) =>
        `De media, otra tirada gana ${decimal(gain)} puntos y solo pierde ${decimal(loss)}.`,
      loses: (gain, loss) =>
        `De media, otra tirada pierde ${decimal(loss)} puntos y solo gana ${decimal(gain)}.`,
      nearlyThere: (left) => `Estás a solo ${n(left)}, y plantarte da otro turno a tu rival.`,
      rivalIsNear: (left) => `Tu rival está a solo ${n(left)}, así que te quedan pocos turnos.`,
      behind: 'Vas por detrás, y un turno prudente no basta.',
      ahead: 'Si te plantas vas delante, y asegurar vale más que sumar.',
      even: 'De media, otra tirada gana tanto como pierde, así que decide el marcador.',
      winning: 'Los puntos dicen otra cosa, pero lo que cuenta es ganar.',
    },
  };
});
