// German, model-translated.
import { addLanguage } from '../../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('sheets', 'de', ({ n }) => ({
  name: 'Name:',
  rules:
    'Würfle, so oft du willst, und zähle die Punkte zusammen. Sichere sie, um sie zu behalten. Bei einer 1 verlierst du die Punkte dieses Zuges. Wer zuerst 100 hat, gewinnt.',
  turnTotal: 'Punkte im Zug',
  howManyNothing: 'Wie viele deiner Züge endeten ohne Punkte?',
  nextTime: 'Nächstes Mal höre ich auf, wenn',
  lesson: {
    title: 'Wann sollst du aufhören?',
    due: 'Ist eine 1 irgendwann fällig?',
    afterRun: (run) =>
      `Du hast ${n(run)}-mal keine 1 gewürfelt. Wie wahrscheinlich ist jetzt eine 1?`,
    roll: (rolls) => `Würfle ${n(rolls)}-mal und schreibe jeden Wurf in ein Kästchen.`,
    counted: 'Gezählt',
    expected: 'Erwartet',
    worth: 'Was bringt ein weiterer Wurf?',
    change:
      'Schreibe auf, was jede Augenzahl bringt oder kostet. Berechne dann den Mittelwert der sechs.',
    mean: 'Mittel',
    stopsPaying: 'Ab welcher Punktzahl lohnt sich ein Wurf nicht mehr?',
    turns: 'Was bringt ein Zug?',
    play: (turns, total) =>
      `Spiele ${n(turns)} Züge. Sichere, sobald du ${n(total)} oder mehr hast. Notiere, was jeder Zug bringt.`,
    yourMean: 'Was ist der Mittelwert deiner Züge?',
    winning: 'Punkte oder Sieg?',
    position: (score, rival, total) =>
      `Du hast ${n(score)} gesichert, dein Gegenüber ${n(rival)}. In diesem Zug hast du ${n(total)}. Würfelst oder sicherst du? Warum?`,
  },
  young: {
    title: 'Würfeln oder aufhören?',
    howLikely: 'Wie wahrscheinlich ist das? Kreuze in jeder Zeile ein Feld an.',
    iRoll: 'Ich würfle …',
    exactly: (face) => `eine ${n(face)}`,
    moreThan: (face) => `mehr als ${n(face)}`,
    lessThan: (face) => `weniger als ${n(face)}`,
    colour: (rolls) => `Würfle ${n(rolls)}-mal. Male für jeden Wurf ein Kästchen aus.`,
    compare: 'Welche Reihe ist am längsten? Ist es nebenan genauso?',
    pile: (total) => `Du hast ${n(total)} Punkte und würfelst noch einmal. Wie viele hast du dann?`,
    play: (turns, rolls) =>
      `Spiele ${n(turns)} Züge. Höre nach ${n(rolls)} Würfen auf. Schreibe deine Punkte auf.`,
  },
  bots: {
    title: 'Sei der Bot',
    follow: 'Folge einer Regel genau',
    twoBots: (total, danger) =>
      `Bot A sichert ab ${n(total)} Punkten im Zug. Bot B auch, würfelt aber immer, wenn sein Gegner ${n(danger)} oder mehr hat. Schreibe jeweils „würfeln“ oder „sichern“.`,
    score: 'Punktestand',
    opponent: 'Gegner',
    test: 'Teste zwei Regeln mit einem Würfel',
    play: (games, target, low, high) =>
      `Spielt zu zweit ${n(games)} Spiele bis ${n(target)} und beginnt abwechselnd. Eine Person sichert bei ${n(low)}, die andere bei ${n(high)}. Notiert, welche Regel jeweils gewinnt.`,
    enough: 'Zeigen diese Spiele, welche Regel besser ist? Warum?',
    own: 'Schreibe eine bessere Regel',
    everyPosition:
      'Nutze Worte oder Code. Dein Gegenüber muss ihr in jeder Lage ohne deine Hilfe folgen können.',
  },
}));
