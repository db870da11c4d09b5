// French, model-translated.
import { numberFormat } from '../../core/language/format.js';
import { addLanguage } from '../../core/language/registry.js';
import type { Phrases } from '../../elements/puzzle/index.js';

addLanguage<Phrases>('puzzle', 'fr', ({ tag, n }) => {
  const decimal = numberFormat(tag, { maximumFractionDigits: 2 });
  return {
    rtl: false,
    title: 'Énigme du Cochon',
    question: 'Lancer ou garder\u00a0?',
    you: 'Toi',
    rival: 'Adversaire',
    turnTotal: 'Total du tour',
    roll: 'Lancer',
    hold: 'Garder',
    next: 'Suivant',
    place: (at, all) => `Énigme ${n(at)} sur ${n(all)}`,
    firstTo: (dice, target) => `${dice}, partie en ${n(target)}.`,
    faces: (faces) => `Faces\u00a0: ${faces}.`,
    bust: (face) => `Un ${n(face)} fait perdre le total du tour.`,
    tails: 'Pile fait perdre le total du tour.',
    wipe: 'Deux font aussi perdre ton score.',
    doubles: (face) => `Mais deux ${n(face)} valent 25, et les autres doubles comptent double.`,
    rivalPlays: {
      holdsAt: (total) => `Ton adversaire garde à ${n(total)}.`,
      holdsAfter: (rolls) => `Ton adversaire garde après le lancer ${n(rolls)}.`,
      keepsPace: () => 'Ton adversaire risque plus quand il est mené.',
      playsBest: () => 'Ton adversaire joue parfaitement.',
    },
    wins: (chance) => `gagne ${chance}`,
    right: (move) => `Bravo\u00a0! Le mieux\u00a0: ${move}.`,
    wrong: (move) => `Pas cette fois. Le mieux\u00a0: ${move}.`,
    either: 'Les deux sont justes.',
    streak: (days) => `Série\u00a0: ${n(days)}`,
    result: 'Ton résultat',
    copy: 'Copier',
    copied: 'Copié.',
    copyByHand: 'Copie avec Ctrl+C.',
    unsaved: 'Rien n’est enregistré sur cet appareil.',
    dice: {
      'one-die': 'Un dé',
      'two-dice': 'Deux dés',
      'big-pig': 'Deux dés',
      piglet: 'Une pièce',
    },
    reasons: {
      close: 'Les deux chances sont presque égales.',
      gains: (gain, loss) =>
        `En moyenne, un lancer gagne ${decimal(gain)} points et n’en perd que ${decimal(loss)}.`,
      loses: (gain, loss) =>
        `En moyenne, un lancer perd ${decimal(loss)} points et n’en gagne que ${decimal(gain)}.`,
      nearlyThere: (left) =>
        `Il ne te manque que ${n(left)}, et garder offre un tour à ton adversaire.`,
      rivalIsNear: (left) =>
        `Ton adversaire n’est qu’à ${n(left)} du but\u00a0: il te reste peu de tours.`,
      behind: 'Tu es derrière, et un tour prudent ne suffirait pas.',
      ahead: 'En gardant, tu es devant, et assurer vaut mieux qu’ajouter.',
      even: 'En moyenne, un lancer de plus rapporte autant qu’il coûte, donc le score décide.',
      winning: 'Les points disent autre chose, mais seule la victoire compte.',
    },
  };
});
