// French, model-translated.
import type { Phrases } from '../../class/words.js';
import { addLanguage } from '../../language/registry.js';

const STANDING = { one: '# personne encore debout', other: '# personnes encore debout' };

addLanguage<Phrases>('class', 'fr', ({ n, list, plural }) => ({
  rtl: false,
  title: 'Le cochon pour toute la classe',
  computer: 'Ordinateur',
  player: (number) => `Joueur ${n(number)}`,

  whoPlays: 'Qui joue\u00a0?',
  pasteList: 'Colle la liste de la classe ou tape le nombre d’élèves.',
  addComputer: 'Pour ajouter un ordinateur, écris une ligne comme Robo:hold-at-20.',
  read: (count) => plural(count, { one: '# personne\u00a0:', other: '# personnes\u00a0:' }),
  nobody: 'Il n’y a encore personne sur la liste.',
  tooMany: (most) => `On peut jouer à ${n(most)} au plus. Raccourcis la liste ou divise la classe.`,
  start: 'Commencer',
  cancel: 'Annuler',
  changeClass: 'Changer de classe',
  pasted: {
    table: 'La liste collée',
    row: (number) => `Ligne ${n(number)}`,
    column: (number) => `Colonne ${n(number)}`,
    more: 'Le reste de la liste n’est pas affiché.',
    surnameFirst: 'Le nom précède le prénom\u00a0: les inverser',
    byCell: 'Chaque cellule est une personne différente',
  },

  round: (round, rounds) => `Manche ${n(round)} sur ${n(rounds)}`,
  roundTotal: 'Total de la manche',
  roll: 'Lancer',
  face: (face) => `Résultat\u00a0: ${n(face)}`,
  heads: 'Face',
  tails: 'Pile',
  allSit: 'Tous s’assoient',
  undo: 'Annuler',
  newGame: 'Nouvelle partie',
  unsaved: 'Rien n’est enregistré sur cet appareil.',
  askNewGame: 'Abandonner cette partie\u00a0?',
  askDiscard: 'Effacer ces résultats\u00a0?',
  yes: 'Oui',
  no: 'Non',
  seated: 'Personnes assises',

  rules: (bust) =>
    `Debout\u00a0! Assieds-toi pour garder le total de la manche avant qu’un ${n(bust)} ne l’emporte.`,
  coinRules:
    'Debout\u00a0! Assieds-toi pour garder le total de la manche avant que pile ne l’emporte.',
  wipeRule: (bust) => `Un double ${n(bust)} efface aussi tes manches précédentes.`,
  doublesRule: (bust) =>
    `Un double ${n(bust)} ajoute 25, et les autres doubles comptent deux fois.`,
  rolled: (dice) => `Résultat\u00a0: ${list(dice.map(n))}.`,
  total: (total) => `Total de la manche\u00a0: ${n(total)}.`,
  tapSitters: 'Touche le nom de qui s’assoit.',
  safe: 'Le prochain lancer est sans risque.',
  spared: 'Ça ne compte pas.',
  secondDie: 'Maintenant, le second dé.',
  sat: (names, total) =>
    `${list(names)} ${names.length > 1 ? 's’assoient' : 's’assoit'} avec ${n(total)}.`,
  manySat: (count, total) => `${n(count)} personnes s’assoient avec ${n(total)}.`,
  stood: (name) => `${name} est de nouveau debout.`,
  bust: (count) => `Perdu\u00a0! Rien pour ${plural(count, STANDING)}.`,
  wipe: (count) => `Retour à 0 pour ${plural(count, STANDING)}\u00a0!`,
  allSat: 'Plus personne n’est debout.',
  allStand: 'Tout le monde debout pour la manche suivante.',
  tookBack: 'Annulé.',
  won: (names, score) =>
    `${list(names)} ${names.length > 1 ? 'ont' : 'a'} gagné avec ${n(score)}\u00a0!`,
  manyWon: (count, score) =>
    `${n(count)} personnes se partagent la victoire avec ${n(score)}\u00a0!`,

  ranking: 'Classement',
  rank: 'Rang',
  name: 'Nom',
  score: 'Score',
  usual: 'Seuil habituel',
  expected: 'Score espéré',
  roundPoints: (round) => `Manche ${n(round)}`,
  scoresTitle: 'Scores\u00a0: un point par personne',
  habitsTitle: 'Score selon le seuil où chaque personne s’asseyait d’habitude',
  exactLine: 'La courbe donne le score moyen exact si l’on s’assoit toujours à ce seuil.',
  download: 'Télécharger le CSV',
  copy: 'Copier',
  copied: 'Copié. Colle-le dans un tableur.',
  copyByHand: 'Sélectionné. Copie-le avec Ctrl+C, puis colle-le dans un tableur.',
}));
