// French, model-translated.
import { addLanguage } from '../../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('sheets', 'fr', ({ n }) => ({
  name: 'Nom :',
  rules:
    'Lance un dé autant de fois que tu veux et additionne les points. Arrête-toi pour les garder. Si tu fais 1, tu perds les points du tour. Le premier à 100 gagne.',
  turnTotal: 'Total du tour',
  howManyNothing: 'Combien de tes tours ont fini sans point ?',
  nextTime: 'La prochaine fois, j’arrêterai quand',
  lesson: {
    title: 'Quand faut-il s’arrêter ?',
    due: 'Le 1 finit-il par être « dû » ?',
    afterRun: (run) =>
      `Tu as lancé ${n(run)} fois sans faire 1. Quelle est la probabilité du 1 maintenant ?`,
    roll: (rolls) => `Lance ${n(rolls)} fois et note chaque résultat dans une case.`,
    counted: 'J’ai compté',
    expected: 'J’attendrais',
    worth: 'Que vaut un lancer de plus ?',
    change:
      'Écris ce que chaque face ajouterait ou retirerait. Calcule ensuite la moyenne des six.',
    mean: 'Moyenne',
    stopsPaying: 'À partir de quel total un lancer ne rapporte-t-il plus ?',
    turns: 'Que rapporte un tour ?',
    play: (turns, total) =>
      `Joue ${n(turns)} tours. Arrête-toi dès que tu as ${n(total)} ou plus. Note ce que chaque tour rapporte.`,
    yourMean: 'Quelle est la moyenne de tes tours ?',
    winning: 'Des points, ou la victoire ?',
    position: (score, rival, total) =>
      `Tu as ${n(score)} points et ton adversaire en a ${n(rival)}. Ton total du tour est ${n(total)}. Lances-tu ou t’arrêtes-tu ? Pourquoi ?`,
  },
  young: {
    title: 'Je lance ou j’arrête ?',
    howLikely: 'Est-ce probable ? Coche une case par ligne.',
    iRoll: 'Je fais…',
    exactly: (face) => `un ${n(face)}`,
    moreThan: (face) => `plus de ${n(face)}`,
    lessThan: (face) => `moins de ${n(face)}`,
    colour: (rolls) => `Lance ${n(rolls)} fois. Colorie une case à chaque lancer.`,
    compare: 'Quelle ligne est la plus longue ? Est-ce pareil à côté ?',
    pile: (total) => `Tu as ${n(total)} points et tu relances. Combien en auras-tu ?`,
    play: (turns, rolls) =>
      `Joue ${n(turns)} tours. Arrête après ${n(rolls)} lancers. Écris tes points.`,
  },
  bots: {
    title: 'Joue le bot',
    follow: 'Suis une règle à la lettre',
    twoBots: (total, danger) =>
      `Le bot A s’arrête dès que le total du tour atteint ${n(total)}. Le bot B aussi, mais il lance toujours si son adversaire a ${n(danger)} ou plus. Écris « lancer » ou « arrêter » pour chacun.`,
    score: 'Score',
    opponent: 'Adversaire',
    test: 'Teste deux règles avec un dé',
    play: (games, target, low, high) =>
      `À deux, jouez ${n(games)} parties en ${n(target)} points, en commençant à tour de rôle. L’un s’arrête à ${n(low)}, l’autre à ${n(high)}. Notez quelle règle gagne chaque partie.`,
    enough: 'Ces parties montrent-elles quelle règle est la meilleure ? Pourquoi ?',
    own: 'Écris une meilleure règle',
    everyPosition:
      'Utilise des mots ou du code. Ton binôme doit pouvoir la suivre dans toute position, sans ton aide.',
  },
}));
