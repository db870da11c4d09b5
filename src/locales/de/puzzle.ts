// German, model-translated.
import { numberFormat } from '../../core/language/format.js';
import { addLanguage } from '../../core/language/registry.js';
import type { Phrases } from '../../elements/puzzle/index.js';

addLanguage<Phrases>('puzzle', 'de', ({ tag, n }) => {
  const decimal = numberFormat(tag, { maximumFractionDigits: 2 });
  return {
    rtl: false,
    title: 'Pig-Rätsel',
    question: 'Würfeln oder sichern?',
    you: 'Du',
    rival: 'Gegner',
    turnTotal: 'In diesem Zug',
    roll: 'Würfeln',
    hold: 'Sichern',
    next: 'Weiter',
    place: (at, all) => `Rätsel ${n(at)} von ${n(all)}`,
    firstTo: (dice, target) => `${dice}, bis ${n(target)}.`,
    faces: (faces) => `Seiten: ${faces}.`,
    bust: (face) => `Eine ${n(face)} kostet die Punkte des Zugs.`,
    tails: 'Zahl kostet die Punkte des Zugs.',
    wipe: 'Zwei kosten auch den Punktestand.',
    doubles: (face) => `Aber zweimal ${n(face)} bringt 25, und jeder andere Pasch zählt doppelt.`,
    rivalPlays: {
      holdsAt: (total) => `Dein Gegner sichert bei ${n(total)}.`,
      holdsAfter: (rolls) => `Dein Gegner sichert nach Wurf ${n(rolls)}.`,
      keepsPace: () => 'Dein Gegner riskiert im Rückstand mehr.',
      playsBest: () => 'Dein Gegner spielt perfekt.',
    },
    wins: (chance) => `gewinnt ${chance}`,
    right: (move) => `Richtig! ${move} ist am besten.`,
    wrong: (move) => `Diesmal nicht. ${move} ist am besten.`,
    either: 'Beides ist richtig.',
    streak: (days) => `Serie: ${n(days)}`,
    result: 'Dein Ergebnis',
    copy: 'Kopieren',
    copied: 'Kopiert.',
    copyByHand: 'Kopiere mit Strg+C.',
    unsaved: 'Auf diesem Gerät wird nichts gespeichert.',
    dice: {
      'one-die': 'Ein Würfel',
      'two-dice': 'Zwei Würfel',
      'big-pig': 'Zwei Würfel',
      piglet: 'Eine Münze',
    },
    reasons: {
      close: 'Beide Chancen sind fast gleich.',
      gains: (gain, loss) =>
        `Im Mittel bringt ein Wurf ${decimal(gain)} Punkte und kostet nur ${decimal(loss)}.`,
      loses: (gain, loss) =>
        `Im Mittel kostet ein Wurf ${decimal(loss)} Punkte und bringt nur ${decimal(gain)}.`,
      nearlyThere: (left) => `Dir fehlen nur ${n(left)}, und Sichern schenkt dem Gegner einen Zug.`,
      rivalIsNear: (left) => `Dem Gegner fehlen nur ${n(left)}, dir bleiben also wenige Züge.`,
      behind: 'Du liegst zurück, und ein sicherer Zug reicht nicht.',
      ahead: 'Nach dem Sichern liegst du vorn, und sichere Punkte zählen mehr als zusätzliche.',
      even: 'Im Mittel bringt ein weiterer Wurf so viel, wie er kostet, also entscheidet der Spielstand.',
      winning: 'Die Punkte sagen etwas anderes, aber es zählt die Siegchance.',
    },
  };
});
