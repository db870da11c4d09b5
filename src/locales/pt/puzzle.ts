// Brazilian Portuguese, model-translated.
import { numberFormat } from '../../core/language/format.js';
import { addLanguage } from '../../core/language/registry.js';
import type { Phrases } from '../../elements/puzzle/index.js';

addLanguage<Phrases>('puzzle', 'pt', ({ tag, n }) => {
  const decimal = numberFormat(tag, { maximumFractionDigits: 2 });
  return {
    rtl: false,
    title: 'Desafio do Porco',
    question: 'Lançar ou guardar?',
    you: 'Você',
    rival: 'Rival',
    turnTotal: 'Total da rodada',
    roll: 'Lançar',
    hold: 'Guardar',
    next: 'Próximo',
    place: (at, all) => `Desafio ${n(at)} de ${n(all)}`,
    firstTo: (dice, target) => `${dice}, vence quem chegar a ${n(target)}.`,
    faces: (faces) => `Faces: ${faces}.`,
    bust: (face) => `Um ${n(face)} perde o total da rodada.`,
    tails: 'Coroa perde o total da rodada.',
    wipe: 'Dois perdem também seus pontos.',
    doubles: (face) => `Mas dois ${n(face)} somam 25, e outras duplas valem o dobro.`,
    rivalPlays: {
      holdsAt: (total) => `Seu rival guarda em ${n(total)}.`,
      holdsAfter: (rolls) => `Seu rival guarda após o lance ${n(rolls)}.`,
      keepsPace: () => 'Seu rival arrisca mais quando está atrás.',
      playsBest: () => 'Seu rival joga com perfeição.',
    },
    wins: (chance) => `vence ${chance}`,
    right: (move) => `Certo! O melhor: ${move}.`,
    wrong: (move) => `Desta vez não. O melhor: ${move}.`,
    either: 'As duas estão certas.',
    streak: (days) => `Sequência: ${n(days)}`,
    result: 'Seu resultado',
    copy: 'Copiar',
    copied: 'Copiado.',
    copyByHand: 'Copie com Ctrl+C.',
    unsaved: 'Nada está sendo salvo neste dispositivo.',
    dice: {
      'one-die': 'Um dado',
      'two-dice': 'Dois dados',
      'big-pig': 'Dois dados',
      piglet: 'Uma moeda',
    },
    reasons: {
      close: 'As duas chances são quase iguais.',
      gains: (gain, loss) =>
        `Em média, mais um lance ganha ${decimal(gain)} pontos e só perde ${decimal(loss)}.`,
      loses: (gain, loss) =>
        `Em média, mais um lance perde ${decimal(loss)} pontos e só ganha ${decimal(gain)}.`,
      nearlyThere: (left) => `Você está a só ${n(left)}, e guardar dá outra rodada ao rival.`,
      rivalIsNear: (left) => `Seu rival está a só ${n(left)}, então restam poucas rodadas.`,
      behind: 'Você está atrás, e uma rodada segura não basta.',
      ahead: 'Guardando, você fica à frente, e garantir vale mais que somar.',
      even: 'Em média, mais um lance ganha tanto quanto perde, então o placar decide.',
      winning: 'Os pontos dizem outra coisa, mas o que conta é vencer.',
    },
  };
});
