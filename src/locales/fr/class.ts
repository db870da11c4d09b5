// French, model-translated.
import type { Phrases } from '../../elements/class/index.js';
import { addLanguage } from '../../core/language/registry.js';

const STANDING = { one: '# personne encore debout', other: '# personnes encore debout' };

addLanguage<Phrases>('class', 'fr', ({ n, list, plural }) => ({
  rtl: false,
  title: 'Le cochon pour toute la classe',
  computer: 'Ordinateur',
  player: (number) => `Joueur ${n(number)}`,

  whoPlays: 'Qui joue\u00a0?',
  pasteList: 'Colle la liste de la classe ou tape le nombre d’élèves.',
  read: (count) => plural(count, { one: '# personne\u00a0:', other: '# personnes\u00a0:' }),
  nobody: 'Il n’y a encore personne sur la liste.',
  tooMany: (most) => `On peut jouer à ${n(most)} au plus. Raccourcis la liste ou divise la classe.`,
  start: 'Commencer',
  cancel: 'Annuler',
  changeClass: 'Changer de classe',

  tickColumns: 'Quelles colonnes contiennent les noms\u00a0? Coche-les.',
  nobodyPresent: 'Personne n’est coché comme présent.',
  example: {
    start: 'Essayer une classe d’exemple',
    title: 'Classe d’exemple',
    leave: 'Quitter l’exemple',
    names:
      'Blaireau Castor Abeille Chameau Cerf Dauphin Renard Grenouille Lièvre Koala Lion Loutre Hibou Panda Tigre Zèbre',
  },

  namesGoHere: 'Les noms s’afficheront ici, pour faire l’appel.',
  untickAbsent: 'Décoche les absents du jour.',
  classes: 'Classes',
  classNumber: (number) => `Classe ${n(number)}`,
  newClass: 'Nouvelle classe',
  rename: (name) => `Renommer ${name}`,
  tooManyClasses: (most) => `On peut garder ${n(most)} classes au plus. Retires-en une d’abord.`,
  removeClass: 'Retirer cette classe',
  removeAll: 'Retirer tous les noms de cet appareil',
  askRemove: (name) => `Retirer ${name} et ses parties\u00a0?`,
  askRemoveAll: 'Retirer de cet appareil toutes les classes et leurs parties\u00a0?',
  willBeNewClass: 'Tous ces noms sont nouveaux\u00a0: ils formeront une nouvelle classe.',
  willGoOn: (round, rounds) =>
    `La partie reprend à la manche ${n(round)} sur ${n(rounds)}. Les nouveaux partent de 0.`,
  askAnotherClass: 'Quitter cette partie et jouer avec une nouvelle classe\u00a0?',
  askShorterList: (count) => `Enregistrer cette liste\u00a0? Élèves retirés\u00a0: ${n(count)}.`,
  askNewRules: 'Ces règles demandent une nouvelle partie. Abandonner celle-ci\u00a0?',
  askDrop: (names) => `Effacer les points de ${list(names)}\u00a0?`,
  askDropMany: (count) => `Effacer les points de ${n(count)} personnes\u00a0?`,
  game: 'Jeu',
  variants: {
    'one-die': 'Un dé',
    'two-dice': 'Deux dés',
    'big-pig': 'Gros cochon',
    piglet: 'Porcelet\u00a0: pièce',
  },
  rounds: 'Manches',
  safeRolls: 'Lancers sans risque',
  computerToBeat: 'Ordinateur à battre',
  noComputer: 'Aucun',
  sitsAt: (total) => `S’assoit à ${n(total)}`,
  realDice: 'Vrais dés',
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
  cleared:
    'Le stockage de cet appareil a été effacé. Cette partie sera réenregistrée au prochain coup.',
  savedAgain:
    'Le stockage de cet appareil a été effacé. Seules cette classe et cette partie ont été réenregistrées.',
  alsoOthers: 'Les notes, leçons et parties de ce site qui contiennent des noms partent aussi.',
  needsYou: 'À vous de décider',
  askNewGame: 'Abandonner cette partie\u00a0?',
  askDiscard: 'Effacer ces résultats\u00a0?',
  yes: 'Oui',
  no: 'Non',

  whichOne: (names) => `Qui donc\u00a0: ${names}\u00a0? Tape la suite du nom, ou son numéro.`,
  keys: 'Touches\u00a0: 0 lance. Tape un nom, puis Espace pour l’asseoir.',
  keysForRealDice: 'Touches\u00a0: tape le résultat. Tape un nom, puis Espace pour l’asseoir.',
  correct: 'Corriger qui s’est assis',
  whichRound: 'Dans',
  satWith: (total) => `Assis avec ${n(total)}`,
  stayedStanding: 'Resté debout',
  corrected: (name, score) => `Corrigé. ${name} a ${n(score)}.`,
  done: 'Terminé',
  back: 'Retour',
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

  notAList:
    'Ceci ne ressemble pas à une liste de noms. Colle seulement les noms, ou coche leurs lignes.',
  askSame: (name, old) => `${name} et ${old} sont-ils le même élève\u00a0?`,
  alsoReports: (count) => `Les rapports du bilan de la leçon partent aussi\u00a0: ${n(count)}.`,
  removed: (classes, names, games, reports) =>
    `Supprimés de cet appareil. Classes\u00a0: ${n(classes)}. Noms\u00a0: ${n(names)}. Parties passées\u00a0: ${n(games)}. Rapports du bilan\u00a0: ${n(reports)}.`,
  absent: 'Absent',
  missed: 'absent',
  roundsMissed: 'Manches manquées',
  atLeast: (total) => `au moins ${n(total)}`,
  atLeastMark: 'Un triangle signifie au moins ce total.',
  pastGames: 'Parties passées',
  term: {
    none: 'Chaque partie que cette classe termine est gardée ici. Tu verras les scores de chaque élève, et comment la classe apprend quand s’asseoir.',
    show: 'Afficher',
    all: 'Toutes les parties',
    rounds: 'Manches jouées',
    perRound: 'Points par manche',
    lead: 'Écart à la classe',
    notes:
      '– signifie absent, et * quelques manches manquées. Les moyennes ne comptent que les manches jouées, comparées à la classe dans ces mêmes manches.',
    latestOnly: (count) =>
      `Les ${n(count)} dernières parties sont affichées. Le tableur les contient toutes.`,
    chart: 'Où la classe s’est assise, partie par partie',
    sat: (total) => `La classe s’asseyait d’habitude à ${total}.`,
    moved: (first, latest) =>
      `La classe s’asseyait d’habitude à ${first} à sa première partie, et à ${latest} à la dernière.`,
    bestIs: (total) => `S’asseoir à ${n(total)} rapporte le plus en moyenne.`,
    theClass: 'La classe',
    best: 'Meilleur moment',
    pupils: 'Élèves',
    print: 'Imprimer',
    delete: 'Supprimer cette partie',
    askDelete: (date) => `Supprimer la partie du ${date}\u00a0?`,
  },
  backup: {
    save: 'Enregistrer une sauvegarde',
    open: 'Ouvrir une sauvegarde',
    never: 'Pas encore de sauvegarde',
    last: (date) => `Dernière sauvegarde\u00a0: ${date}`,
    saved: (file) =>
      `La sauvegarde est ${file}, dans tes téléchargements. Elle contient les noms des élèves, garde-la en lieu sûr.`,
    opened: (classes, pupils, games, inProgress) =>
      `Sauvegarde ouverte. Nouvelles classes\u00a0: ${n(classes)}. Élèves ajoutés ou modifiés\u00a0: ${n(pupils)}. Parties passées\u00a0: ${n(games)}. Parties en cours\u00a0: ${n(inProgress)}.`,
    nothingNew: 'La sauvegarde n’a rien de plus récent que ce qui est ici.',
    leftOut:
      'Une classe a ici une autre partie en cours, qui reste. Termine-la ou lance une nouvelle partie, puis rouvre la sauvegarde.',
    notABackup: 'Ce fichier n’est pas une sauvegarde du jeu de classe. Rien n’a changé.',
    noRoom: 'Ce navigateur n’a pas assez de place pour cette sauvegarde. Rien n’a changé.',
    damaged: 'Cette sauvegarde est tronquée ou modifiée. Rien n’a changé.',
    later: 'Cette sauvegarde vient d’une version plus récente de cette page. Rien n’a changé.',
    tooLarge: (most) =>
      `Ce fichier dépasse ${n(most)} Mo, ce n’est donc pas une sauvegarde. Rien n’a changé.`,
  },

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
