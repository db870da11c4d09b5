// German, model-translated.
import type { Phrases } from '../../class/words.js';
import { addLanguage } from '../../language/registry.js';

const STANDING = { one: '# Person, die noch steht', other: '# Personen, die noch stehen' };

addLanguage<Phrases>('class', 'de', ({ n, list, plural }) => ({
  rtl: false,
  title: 'Böse Eins für die ganze Klasse',
  computer: 'Computer',
  player: (number) => `Spieler ${n(number)}`,

  whoPlays: 'Wer spielt mit?',
  pasteList: 'Füge die Klassenliste ein oder gib ein, wie viele mitspielen.',
  addComputer: 'Ein Computer bekommt eine eigene Zeile, etwa Robo:hold-at-20.',
  read: (count) => plural(count, { one: '# Person:', other: '# Personen:' }),
  nobody: 'Auf der Liste steht noch niemand.',
  tooMany: (most) => `Bis zu ${n(most)} können mitspielen. Kürze die Liste oder teile die Klasse.`,
  start: 'Starten',
  cancel: 'Abbrechen',
  changeClass: 'Klasse ändern',
  pasted: {
    table: 'Die eingefügte Liste',
    row: (number) => `Zeile ${n(number)}`,
    column: (number) => `Spalte ${n(number)}`,
    more: 'Der Rest der Liste wird nicht angezeigt.',
    surnameFirst: 'Nachnamen stehen vorn: Namen umdrehen',
    byCell: 'Jede Zelle ist eine andere Person',
  },

  round: (round, rounds) => `Runde ${n(round)} von ${n(rounds)}`,
  roundTotal: 'In dieser Runde',
  roll: 'Würfeln',
  face: (face) => `${n(face)} gewürfelt`,
  heads: 'Kopf',
  tails: 'Zahl',
  allSit: 'Alle setzen sich',
  undo: 'Zurück',
  newGame: 'Neues Spiel',
  unsaved: 'Auf diesem Gerät wird nichts gespeichert.',
  askNewGame: 'Dieses Spiel aufgeben?',
  askDiscard: 'Diese Ergebnisse löschen?',
  yes: 'Ja',
  no: 'Nein',
  seated: 'Wer sitzt',

  rules: (bust) =>
    `Alle aufstehen. Setz dich, um die Punkte der Runde zu sichern, bevor eine ${n(bust)} fällt.`,
  coinRules: 'Alle aufstehen. Setz dich, um die Punkte der Runde zu sichern, bevor Zahl fällt.',
  wipeRule: (bust) => `Zweimal die ${n(bust)} löscht auch deine früheren Runden.`,
  doublesRule: (bust) => `Zweimal die ${n(bust)} bringt 25, und jeder andere Pasch zählt doppelt.`,
  rolled: (dice) => `${list(dice.map(n))} gewürfelt.`,
  total: (total) => `In dieser Runde: ${n(total)}.`,
  tapSitters: 'Tippe an, wer sich setzt.',
  safe: 'Der nächste Wurf ist ohne Risiko.',
  spared: 'Das zählt nicht.',
  secondDie: 'Jetzt der zweite Würfel.',
  sat: (names, total) =>
    `${list(names)} ${names.length > 1 ? 'haben' : 'hat'} sich mit ${n(total)} gesetzt.`,
  manySat: (count, total) => `${n(count)} haben sich mit ${n(total)} gesetzt.`,
  stood: (name) => `${name} steht wieder.`,
  bust: (count) => `Pech! Nichts für ${plural(count, STANDING)}.`,
  wipe: (count) => `Zurück auf 0 für ${plural(count, STANDING)}!`,
  allSat: 'Alle sitzen.',
  allStand: 'Alle aufstehen für die nächste Runde.',
  tookBack: 'Zurückgenommen.',
  won: (names, score) =>
    `${list(names)} ${names.length > 1 ? 'haben' : 'hat'} mit ${n(score)} gewonnen!`,
  manyWon: (count, score) => `${n(count)} teilen sich den Sieg mit ${n(score)}!`,

  ranking: 'Rangliste',
  rank: 'Platz',
  name: 'Name',
  score: 'Punkte',
  usual: 'Meist gesetzt bei',
  expected: 'Erwartete Punkte',
  roundPoints: (round) => `Runde ${n(round)}`,
  scoresTitle: 'Ergebnisse: ein Punkt im Diagramm pro Person',
  habitsTitle: 'Punkte je nachdem, wann sich jemand meist gesetzt hat',
  exactLine:
    'Die Linie zeigt die exakte mittlere Punktzahl, wenn man sich immer bei diesem Wert setzt.',
  download: 'CSV speichern',
  copy: 'Kopieren',
  copied: 'Kopiert. Füge es in eine Tabelle ein.',
  copyByHand: 'Markiert. Kopiere es mit Strg+C und füge es in eine Tabelle ein.',
}));
