// German, model-translated.
import { addLanguage } from '../../../core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('course', 'de', ({ n, plural }) => {
  const games = (count: number) => plural(count, { one: '# Spiel', other: '# Spiele' });
  return {
    finish: (count) => `Ziel: ${games(count)} beenden.`,
    win: (count) => `Ziel: ${games(count)} gewinnen.`,
    progress: (done, count) => `Geschafft: ${n(done)} von ${n(count)}.`,
    reached: 'Ziel erreicht!',
    quality: (count, choices) =>
      `Ziel: ${games(count)} und mindestens ${n(choices)} Entscheidungen lang gut spielen. Deine Wertung sinkt mit der Gewinnchance, die du durch zu frühes Sichern oder zu langes Würfeln verschenkst. Glück zählt nicht, aufgegebene Spiele schon.`,
    choices: (count) => `Entscheidungen: ${n(count)}.`,
    mark: (score) => `Wertung bisher: ${n(score)}.`,
    unmarkable: 'Bei diesem Spiel lässt sich gutes Spielen nicht bewerten.',
    replaced:
      'Diese Lektion wurde seit deinem letzten Besuch geändert. Ihre Fragen beginnen daher von vorn.',

    reopen: 'Weitermachen',
    keepReport: 'Sichere zuerst deine Arbeit: Öffne den Bericht und lade die CSV-Datei herunter.',
    recording: {
      review:
        'Nichts wird gespeichert: Dieser Versuch ist beendet. Verlasse ihn, wähle einen neuen Versuch und starte erneut.',
      lost: 'Dein Fortschritt ist immer noch nicht gespeichert. Vielleicht wurdest du abgemeldet. Melde dich neu an und öffne diese Aktivität im Kurs.',
      off: 'Bei diesem Besuch wird nichts gespeichert.',
      old: 'Du warst eine Weile weg. Drücke Weitermachen, und der Kurs öffnet deinen neuesten Stand.',
      failed:
        'Dein Fortschritt wurde nicht gespeichert. Lass die Seite offen, dann wird er erneut gesendet.',
      unconfirmed:
        'Dein Fortschritt ist gespeichert. Zeigt der Kurs ihn nicht als abgeschlossen, öffne diese Aktivität erneut.',
      closed:
        'Dieser Besuch ist beendet, und es wird nichts mehr gespeichert. Öffne die Aktivität erneut im Kurs.',
    },
  };
});
