// German, model-translated.
import { addLanguage } from '../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('data', 'de', ({ n }) => ({
  rtl: false,
  kinds: {
    classes: 'Klassen',
    reports: 'Berichte',
    marks: 'Noten',
    code: 'Code',
    games: 'Spiele',
    choices: 'Einstellungen',
  },
  about: {
    classes: 'Klassenlisten und die Spiele jeder Klasse.',
    reports: 'Lektionen aus dem Labor, echte Würfe und die Berichte der Auswertung.',
    marks:
      'Die Bots der Lernenden, ihre Noten und Kommentare, die Ziele und die Tabelle der Lernplattform.',
    code: 'Der Bot, den du schreibst.',
    games: 'Deine Siege, Wertung, laufende Spiele, Fehler zum Üben und Tagesrätsel.',
    choices:
      'Deine Sprache und deine Auswahl in den Optionen und im Labor. Dazu deine Entwürfe zum Einbetten.',
  },
  lead: 'All das liegt nur in diesem Browser und wird nirgendwohin gesendet. Eine Sicherung bewahrt es und bringt es auf einen anderen Computer.',
  save: 'Sicherung speichern',
  open: 'Sicherung öffnen',
  saved: (file) =>
    `Die Sicherung ist ${file} in deinen Downloads. Sie kann Namen enthalten, also bewahre sie sicher auf.`,
  added: (kinds) => `Die Sicherung ist geöffnet. Ergänzt wurden: ${kinds}.`,
  kept: (kinds) =>
    `Manches ist in der Sicherung anders; das Hiesige bleibt: ${kinds}. Soll die Sicherung Vorrang haben, sichere diesen Browser, entferne diese Art und öffne beide Sicherungen, die hiesige zuletzt.`,
  nothingNew: 'Die Sicherung enthält nichts Neueres.',
  needsClassPage:
    'Seine Klassen würden hier etwas entfernen oder brauchen eine Antwort und wurden deshalb ausgelassen. Öffne dieselbe Datei auf der Seite Klasse, die jede Änderung vorher zeigt.',
  notABackup: 'Diese Datei ist keine Sicherung dieser Website. Nichts wurde geändert.',
  damaged: 'Diese Sicherung ist unvollständig oder verändert. Nichts wurde geändert.',
  later: 'Diese Sicherung stammt aus einer späteren Version. Nichts wurde geändert.',
  noRoom: 'Dieser Browser hat keinen Platz für diese Sicherung. Nichts wurde geändert.',
  size: (kilobytes) => `${n(kilobytes)} kB`,
  hasNames: 'Enthält Namen',
  nothing: 'Nichts gespeichert.',
  remove: 'Entfernen',
  askRemove: (kind) =>
    `Alles unter „${kind}“ aus diesem Browser entfernen? Nur eine Sicherung bringt es zurück.`,
  removed: (kind) => `Entfernt: ${kind}.`,
  removeNames: 'Alle Namen entfernen',
  askRemoveNames:
    'Alle Klassen, Berichte, Noten und Spiele mit Namen entfernen? Deine Siege und dein Code bleiben.',
  removedNames: 'In diesem Browser ist kein Name mehr.',
  yes: 'Ja',
  no: 'Nein',
}));
