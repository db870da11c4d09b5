// German, model-translated.
import type { Phrases } from '../../elements/lab/index.js';
import { numbersFor } from '../../core/language/numbers.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('lab', 'de', ({ tag }) => {
  const { number, counted, decimal, percent, roundPercent } = numbersFor(tag);
  const counter = (one: string, other: string) => (many: number) =>
    counted(many, { one: `# ${one}`, other: `# ${other}` });
  const count = {
    rolls: counter('Wurf', 'Würfe'),
    turns: counter('Zug', 'Züge'),
    games: counter('Spiel', 'Spiele'),
    numbers: counter('Zahl', 'Zahlen'),
  };
  const dative = {
    rolls: counter('Wurf', 'Würfen'),
    turns: counter('Zug', 'Zügen'),
    games: counter('Spiel', 'Spielen'),
  };
  const span = (first: number, last: number) =>
    first === last ? number(first) : `${number(first)} bis ${number(last)}`;
  const list = (faces: number[]) => faces.map(number).join(', ');
  const tails = '„Zahl“';
  // Nominative and accusative only.
  const a = (bust: string) => (bust === tails ? bust : `eine ${bust}`);
  return {
    rtl: false,
    lab: 'Böse-Eins-Labor',
    figure: 'Ein Schaubild zur Bösen Eins',
    unsaved: 'Auf diesem Gerät wird nichts gespeichert.',
    activities: 'Aufgaben',
    bust: { single: (face) => `einzelne ${number(face)}`, tails },
    rules: {
      dice: {
        'one-die': 'Ein Würfel',
        'two-dice': 'Zwei Würfel',
        'big-pig': 'Big Pig',
        piglet: 'Eine Münze',
      },
      game: (dice, faces, target) =>
        `${dice}${faces ? ` mit den Seiten ${list(faces)}` : ''}. Wer zuerst ${number(target)} hat, gewinnt.`,
      turn: (bust) =>
        `Jeder Wurf zählt zu den Punkten deines Zugs, und mit Sichern behältst du sie. Fällt ${a(bust)}, verlierst du sie, und dein Zug endet.`,
      wipe: (face) => `Bei zweimal ${number(face)} verlierst du auch deine gesicherten Punkte.`,
      doubles: (face) =>
        `Zweimal ${number(face)} bringt ${number(25)}, jeder andere Pasch das Doppelte seiner Summe.`,
      coin: `Kopf ist ${number(1)}, Zahl ist ${number(0)}.`,
    },

    measured: 'Experiment',
    exact: 'Exakt',
    unknown: '–',
    reset: 'Neu starten',
    working: 'Wird berechnet…',
    stop: 'Stopp',
    stopped: 'Gestoppt, bevor die exakte Antwort fertig war.',
    interrupted: 'Der Durchlauf wurde vorzeitig gestoppt. Das sind die Ergebnisse bis dahin.',
    queued: 'Dein nächster Durchlauf startet nach diesem.',
    resume: 'Berechnen',
    refused: (reason) => `Das lässt sich nicht berechnen: ${reason}.`,
    slider: (label) => `${label}, Schieberegler`,
    between: (min, max) => `Nimm eine ganze Zahl von ${span(min, max)}.`,

    chart: {
      level: (name, value) => `${name}: überall ${value}.`,
      range: (name, low, lowAt, high, highAt) =>
        `${name}: am niedrigsten ${low} bei ${lowAt}, am höchsten ${high} bei ${highAt}.`,
    },
    table: 'Tabelle',
    download: 'CSV speichern',
    copy: 'Kopieren',
    of: (action, title) => `${action}: ${title}`,
    copied: 'Kopiert. Füge es in eine Tabellenkalkulation ein.',
    copyByHand: 'Markiert. Kopiere es mit Strg+C und füge es in eine Tabellenkalkulation ein.',
    low: (name) => `${name}: Untergrenze`,
    high: (name) => `${name}: Obergrenze`,
    yesOrNo: (value) => (value ? 'Ja' : 'Nein'),
    tooLarge: (most) => `Kopieren geht bis ${number(most)} Zellen. Nimm „CSV speichern“.`,
    previous: 'Zurück',
    next: 'Weiter',
    rows: (first, last, all) => `Zeilen ${span(first, last)} von ${number(all)}`,

    strategy: {
      kinds: {
        holdsAt: 'Sichern bei N Punkten',
        holdsAfter: 'Sichern nach N Würfen',
        keepsPace: 'Schritt halten',
        playsBest: 'Perfektes Spiel',
      },
      count: { points: 'Punkte', rolls: 'Würfe' },
      titles: {
        holdsAt: (total) => `Sichern bei ${number(total)}`,
        holdsAfter: (rolls) => `Sichern nach ${dative.rolls(rolls)}`,
      },
    },

    dice: {
      tab: 'Würfel',
      question: (bust) => `Ist ${a(bust)} irgendwann fällig?`,
      prompt: (bust) =>
        `Ist ${a(bust)} nach einer langen Serie ohne ${bust} wahrscheinlicher? Würfle und sieh nach.`,
      roll: (times) => (times > 1 ? `${number(times)}-mal würfeln` : 'Einmal würfeln'),
      rolled: (faces) => `Gewürfelt: ${faces}.`,
      anyRoll: (bust) => `Würfe, bei denen ${a(bust)} fiel`,
      afterRun: (run, bust) => `Nach mindestens ${dative.rolls(run)} ohne ${bust}`,
      unrolled: 'Noch keine Würfe.',
      noRun: (rolls, run, bust) =>
        `Bisher ${count.rolls(rolls)}. Würfle weiter, bis ein Wurf auf eine Serie von ${dative.rolls(run)} ohne ${bust} folgt.`,
      found: (rolls, run, cases, share, bust) =>
        `Von ${dative.rolls(rolls)} ${counted(cases, { one: 'folgte #', other: 'folgten #' })} auf eine Serie von mindestens ${dative.rolls(run)} ohne ${bust}, und bei ${percent(share)} davon fiel ${a(bust)}.`,
      noMemory: (chance) =>
        `Die Wahrscheinlichkeit ist jedes Mal ${percent(chance)}: Würfel haben kein Gedächtnis.`,
      facesTitle: 'Wie oft jede Seite fiel',
      face: 'Seite',
      shareOfDice: 'Anteil der geworfenen Würfel',
      count: 'Anzahl',
      runsTitle: (bust) => `Wie oft danach ${a(bust)} fiel`,
      run: (fewest, bust) => `Würfe in Folge ohne ${bust} (mind. ${number(fewest)}-mal gesehen)`,
      busts: (bust) => `So oft fiel danach ${a(bust)}`,
      shareOfBusts: (bust) => `Anteil, bei dem danach ${a(bust)} fiel`,
      cases: 'So oft kam diese Serie vor',
    },

    own: {
      series: 'Deine Würfe',
      open: 'Eigene Würfe nutzen',
      label: 'Tippe echte Würfe der Reihe nach ein oder füge sie ein.',
      pairs: 'Je zwei Zahlen sind ein Wurf.',
      coin: `Nimm ${number(1)} für Kopf und ${number(0)} für Zahl.`,
      use: 'Diese Würfe zählen',
      useMarked: 'Markierte Zellen zählen',
      show: 'Deine Würfe zeigen',
      look: 'Prüfe die Tabelle. Hake die Zeilen und Spalten mit Würfen an und lass sie dann zählen.',
      askClear: (rolls) => `Deine gezählten Würfe (${number(rolls)}) löschen?`,

      tickColumns: 'In welchen Spalten stehen die Würfe? Hake sie an.',
      total: (rolls) => `Das macht ${count.rolls(rolls)}.`,
      undo: 'Rückgängig',
      oneRun: 'Eine Wurfserie ist',
      runs: { row: 'Jede Zeile', column: 'Jede Spalte', all: 'Die ganze Tabelle, Zeile für Zeile' },
      isTally: 'Das ist eine Häufigkeitstabelle: jede Seite und wie oft sie fiel',
      read: (rolls) => `${count.rolls(rolls)} gelesen.`,
      added: 'Sie wurden zu deinen bisherigen Würfen hinzugefügt.',
      noOrder:
        'Eine Häufigkeitstabelle hat keine Reihenfolge und zählt deshalb nur im Diagramm der Seiten.',
      empty: 'Hier stehen noch keine Würfe. Tippe welche ein, etwa 4 2 6 1 3.',
      tooMany: (limit) => `Das sind mehr als ${count.rolls(limit)}. Füge weniger ein.`,
      unpaired: (dice) =>
        `Jeder Wurf hat zwei Würfel, aber es gibt ${count.numbers(dice)}. Eine fehlt oder ist zu viel.`,
      badTally:
        'Eine Häufigkeitstabelle braucht zwei Spalten oder zwei Zeilen: die Seiten und ihre Anzahlen.',
      notAFace: (value, row, place, faces) =>
        `„${value}“ (Zeile ${number(row)}, Wert ${number(place)}) ist keine Seite. Die Seiten sind ${list(faces)}, mit Leerzeichen oder Komma zwischen den Würfen.`,
      table: 'Die eingefügte Tabelle',
      row: (row) => `Zeile ${number(row)}`,
      column: (column) => `Spalte ${number(column)}`,
      more: 'Der Rest der Tabelle wird nicht gezeigt.',
    },

    risk: {
      tab: 'Risiko',
      question: 'Lohnt sich noch ein Wurf?',
      prompt: (bust) =>
        `Je mehr du hast, desto mehr kann dir ${a(bust)} nehmen. Ändere die Punkte im Zug und finde heraus, wo es kippt.`,
      turnTotal: 'In diesem Zug',
      banked: 'Gesicherte Punkte',
      tryIt: (times) => (times > 1 ? `${number(times)}-mal testen` : 'Einmal testen'),
      gain: 'Mittlerer Gewinn',
      loss: 'Mittlerer Verlust',
      found: (total, gain, loss, lead) =>
        `Mit ${number(total)} in diesem Zug bringt ein weiterer Wurf im Mittel ${decimal(gain)} Punkte und kostet ${decimal(loss)}. ` +
        (lead > 0
          ? 'Das lohnt sich.'
          : lead < 0
            ? 'Das lohnt sich nicht.'
            : 'Es macht keinen Unterschied.'),
      best: (first, last, mean) =>
        (first === last
          ? `Sichern bei ${number(first)} bringt am meisten`
          : `Sichern bei ${number(first)} ${last === first + 1 ? 'oder' : 'bis'} ${number(last)} bringt denselben Höchstwert`) +
        `: ${decimal(mean)} Punkte pro Zug.`,
      tries: (tries) => `Du hast es ${number(tries)}-mal getestet.`,

      trySeveral: 'Probiere mehrere Zugsummen aus und suche, wo der Verlust den Gewinn übersteigt.',
      rollTitle: 'Was ein weiterer Wurf bringt und kostet',
      points: 'Punkte',
      yours: 'Deine Punkte im Zug',
      even: (total) => `Ausgeglichen bei ${number(total)}`,
      thresholdTitle: 'Punkte pro Zug für jede Schwelle',
      threshold: 'Sichern bei',
      mean: 'Mittlere Punkte pro Zug',
      peak: (first, last) => `Am besten: ${span(first, last)}`,
    },

    turn: {
      tab: 'Zug',
      question: 'Was bringt ein Zug?',
      prompt: 'Wähle, wann du aufhörst, und spiele dann immer wieder den ersten Zug eines Spiels.',
      strategy: 'Strategie',
      play: (times) => `${count.turns(times)} spielen`,
      nothing: 'Züge ohne Punkte',
      mean: 'Mittlere Punkte pro Zug',
      exactly: (name, nothing, mean) =>
        `„${name}“ bringt in ${percent(nothing)} der Fälle nichts und im Mittel ${decimal(mean)} Punkte.`,
      found: (turns, nothing) =>
        `In ${number(nothing)} von ${dative.turns(turns)} hast du nichts gesichert.`,
      title: 'Gesicherte Punkte in einem Zug',
      points: 'Gesicherte Punkte',
      share: 'Anteil der Züge',
      count: 'Züge',
    },

    duel: {
      tab: 'Duell',
      question: 'Welche Strategie gewinnt?',
      prompt: `Viele sagen, Sichern bei ${number(21)} sei am besten. Teste das oder zwei beliebige Strategien. Sie beginnen abwechselnd.`,
      a: 'Spieler A',
      b: 'Spieler B',
      play: (times) => `${count.games(times)} spielen`,
      first: 'A gewinnt, wenn A beginnt',
      second: 'A gewinnt, wenn B beginnt',
      overall: 'A gewinnt insgesamt',
      advantage: 'Startvorteil',
      exactly: (a, b, first, second) =>
        `A („${a}“) schlägt B („${b}“) in ${percent(first)} der Fälle, wenn A beginnt, und sonst in ${percent(second)}.`,
      verdict: (lead) =>
        lead ? `${lead > 0 ? 'A' : 'B'} ist die bessere Strategie.` : 'Beide sind gleich stark.',
      found: (games, share, low, high) =>
        `Von ${dative.games(games)} gewann A ${percent(share)}, mit einem ${roundPercent(0.95)}-Intervall von ${percent(low)} bis ${percent(high)}.`,
      raceTitle: 'Siegquote von A bei immer mehr Spielen',
      games: 'Gespielte Spiele',
      wins: 'Siege von A',
      interval: `${roundPercent(0.95)}-Intervall`,
      sweep: 'Jede Schwelle testen',
      sweepTitle: (b) => `Jede Schwelle gegen „${b}“`,
      sweepHint:
        'Eine Schwelle ist die Punktzahl im Zug, bei der A sichert. Welche ist gegen B am besten? Rate und drücke dann „Jede Schwelle testen“.',
      slowSweep: 'Mit diesen Regeln kann das Minuten dauern. Du kannst es stoppen.',
      players: (a, b) => `A: ${a}. B: ${b}`,
      threshold: 'A sichert bei',
      chance: 'Exakte Gewinnchance von A',
      starts: 'A beginnt',
      follows: 'B beginnt',
      peak: (threshold) => `Am besten: ${number(threshold)}`,
      best: (threshold, chance) =>
        `Von allen Schwellen ist ${number(threshold)} gegen B am besten: insgesamt ${percent(chance)}.`,
    },

    policy: {
      tab: 'Perfektes Spiel',
      question: 'Was ist perfektes Spiel?',
      prompt:
        'Wann man am besten aufhört, hängt von beiden Punktständen ab. Wähle eine Stelle auf der Karte, um zu sehen, warum.',
      score: 'Dein Stand',
      you: 'Du',
      opponent: 'Gegner',
      opponentScore: 'Stand des Gegners',
      play: (times) => `${count.games(times)} ab hier spielen`,
      firstHold: 'Kleinste Punktzahl im Zug, bei der es hier sichert',
      findOdd: 'Überraschung finden',
      noOdd:
        'Mit diesen Regeln würfelt perfektes Spiel nie zwischen zwei Punktzahlen, bei denen es sichert.',
      chance: 'Deine Gewinnchance ab hier',
      found: (score, opponentScore, chance) =>
        `Wenn du bei ${number(score)} zu ${number(opponentScore)} dran bist, gewinnst du in ${percent(chance)} der Fälle.`,
      plan: (stretches) =>
        stretches.some(({ holds }) => holds)
          ? `Perfektes Spiel ${stretches.map(({ holds, first, last }) => `${holds ? 'sichert' : 'würfelt'} bei ${span(first, last)}`).join(', ')}.`
          : 'Perfektes Spiel sichert hier nie: Es würfelt auf Sieg.',
      odd: 'Überraschung: Oberhalb einer Punktzahl, bei der es sichert, würfelt es wieder.',
      tally: (games, wins) => `Du hast ${number(wins)} von ${dative.games(games)} gewonnen.`,
      mapTitle: 'Punktzahl im Zug, bei der perfektes Spiel zuerst sichert',
      mapHelp:
        'Karte der Punktstände. Die Pfeiltasten bewegen die gewählte Stelle, mit der Umschalttaste in Zehnerschritten.',
      band: (from, below) =>
        !below
          ? `${number(from ?? 1)}+`
          : from
            ? `${number(from)}–${number(below - 1)}`
            : `Unter ${number(below)}`,
      never: 'Sichert nie',
      against: (score) => `Gegen ${number(score)}`,
      movesTitle: (score, opponentScore) =>
        `Würfeln oder sichern bei ${number(score)} zu ${number(opponentScore)}`,
      turnTotal: 'In diesem Zug',
      winChance: 'Deine Gewinnchance',
      roll: 'Würfeln',
      hold: 'Sichern',
      holdIsBest: 'Sichern ist besser',
    },

    young: {
      rules: (bust) =>
        `Jeder Wurf bringt Punkte. Hör auf, um sie zu behalten. Wirfst du ${a(bust)}, sind sie weg.`,
      chances: {
        impossible: 'Unmöglich',
        unlikely: 'Unwahrscheinlich',
        even: 'Halb und halb',
        likely: 'Wahrscheinlich',
        certain: 'Sicher',
      },
      outOf: (ways, all) => `${number(ways)} von ${number(all)}`,
      roll: (times) => (times > 1 ? `${number(times)}-mal würfeln` : 'Einmal würfeln'),
      place: 'Was meinst du? Wähle aus.',
      experiment: 'Jetzt probier es ganz oft aus.',
      sentence: 'Was hast du gesehen?',
      full: 'Die Stapel sind voll. Fang neu an, um weiter zu werfen.',
      dice: {
        question: 'Was kommt?',
        prompt: () => 'Wirf und sieh zu, wie die Stapel wachsen.',
        title: () => 'Deine Würfe',
        found: (rolls, busts, bust) =>
          `Würfe: ${number(rolls)}. So oft kam ${a(bust)}: ${number(busts)}.`,
        ask: (bust) => `Du wirfst einmal. Wie wahrscheinlich ist ${a(bust)}?`,
        check: (run, bust) =>
          `Sam wirft ${number(run)}-mal, und nie kommt ${a(bust)}. Wie wahrscheinlich ist ${a(bust)} jetzt?`,
        why: () => 'Jeder Wurf fängt neu an. Was vorher war, ändert nichts.',
      },
      risk: {
        question: () => 'Weiter oder aufhören?',
        prompt: (total) => `Du hast ${number(total)} Punkte. Sieh, was noch ein Wurf bringen kann.`,
        title: 'Was dann geschah',
        more: 'Mehr Punkte',
        lost: 'Alles verloren',
        ask: (total) =>
          `Du hast ${number(total)} Punkte und wirfst noch einmal. Wie wahrscheinlich bekommst du mehr?`,
        check: (total, gain, bust) =>
          `Du hast ${number(total)} Punkte. Du gewinnst ${number(gain)} dazu. Dann wirfst du ${a(bust)}. Wie viele Punkte hast du jetzt?`,
        why: (bust) => `Wirfst du ${a(bust)}, sind alle Punkte deines Zugs weg.`,
      },
      turn: {
        question: 'Wie weit kommst du?',
        prompt: (rolls) => `In jedem Zug wirfst du ${number(rolls)}-mal und hörst dann auf.`,
        roll: (turns) => `${count.turns(turns)} werfen`,
        title: 'Deine Züge',
        kept: 'Züge mit Punkten',
        about: (turns) => `Etwa ${number(turns)}`,
        ask: (rolls, turns) =>
          `Du wirfst ${number(rolls)}-mal und hörst dann auf. In wie vielen von ${number(turns)} Zügen behältst du Punkte?`,
        check: (gains) =>
          `Deine Würfe bringen ${gains} Punkte. Dann hörst du auf. Wie viele Punkte behältst du?`,
        why: () => 'Wenn du aufhörst, behältst du alle Würfe zusammengezählt.',
      },
    },
    lesson: {
      steps: { predict: 'Vermuten', test: 'Testen', check: 'Prüfen', explain: 'Erklären' },
      prediction: 'Deine Vermutung',
      save: 'Vermutung speichern',
      change: 'Vermutung ändern',
      chooseFirst: 'Wähle zuerst eine Antwort.',
      place: 'Setze deine Marke auf die Linie.',
      experiment: 'Probiere es aus, dann frag nach der Antwort.',
      more: 'Weiter probieren',
      back: 'Zurück zur Frage',
      reveal: 'Antwort zeigen',
      answer: 'Die Antwort',
      submit: 'Antwort prüfen',
      firstCounts: 'Deine erste Antwort zählt.',
      start: {
        title: 'Wer bist du?',
        start: 'Los',
        noName: 'Arbeit ohne Namen',
        orCarryOn: 'Oder mach mit deiner Arbeit weiter:',
        isItYours: (name) => `Von ${name} gibt es hier schon eine Arbeit. Ist es deine?`,
        another: (name) => `Ich heiße auch ${name}`,
        remove: 'Lehrkraft: alle Arbeiten löschen',
        askRemove:
          'Die Arbeiten aller von diesem Gerät löschen? Das lässt sich nicht zurücknehmen.',
      },
      right: 'Richtig',
      wrong: 'Nicht richtig',
      rightWas: (text) => `Die richtige Antwort: ${text}`,
      sentence: 'In einem Satz: Was hast du herausgefunden?',
      next: 'Weiter',

      report: {
        tab: 'Bericht',
        title: 'Dein Bericht',
        name: 'Dein Name',
        activity: 'Aufgabe',
        sentence: 'Dein Satz',
        notYet: 'Noch nicht',
        score: (right, all) => `Richtige Antworten: ${number(right)} von ${number(all)}.`,

        question: 'Frage',
        first: 'Erste Vorhersage',
        checkQuestion: 'Prüffrage',
        chosen: 'Deine Wahl',
        correct: 'Die richtige Wahl',
        handIn: 'Abgeben',
        nameFirst: 'Gib zuerst deinen Namen ein, damit deine Lehrkraft weiß, von wem das ist.',
        giveCode:
          'Halte diesen Code vor die Kamera deiner Lehrkraft. Du kannst ihn auch kopieren oder als Datei senden.',
        yourCode: 'Dein Code',
        copyCode: 'Code kopieren',
        asText: 'Der Code als Text',
        part: (at, all) => `Teil ${number(at)} von ${number(all)}. Still halten.`,
        nextPart: 'Nächster Teil',
        saveCode: 'Als Datei speichern',
        copied: 'Kopiert.',
        copyByHand: 'Markiert. Kopiere es mit Strg+C.',
        unanswered: (left) => `Noch offene Prüffragen: ${number(left)}.`,
        askHandIn: 'Nach der Abgabe kann der Kurs deine Arbeit sperren. Jetzt abgeben?',
        handedIn:
          'Abgegeben. Dieser Code ist eine Kopie deines Berichts, falls deine Lehrkraft danach fragt.',
        print: 'Drucken',
        newPupil: 'Als neue Person starten',
        whose: 'In diesem Tab liegt noch eine Arbeit. Ist es deine?',
        carryOn: 'Es ist meine: weitermachen',
        askNewPupil: 'Diesen Bericht löschen und neu starten?',
        yes: 'Ja',
        no: 'Nein',
      },

      course: {
        task: 'Beantworte jede Prüffrage und gib dann deinen Bericht ab.',
        shortened:
          'Deine Sätze sind zu lang, um sie ganz zu speichern. Der Kurs behält deshalb nur ihren Anfang.',
      },

      dice: {
        ask: (run, bust) =>
          `Du hast ${count.rolls(run)} ohne ${bust} gemacht. Wie wahrscheinlich ist ${a(bust)} beim nächsten Wurf?`,
        more: 'Wahrscheinlicher als sonst',
        same: 'So wahrscheinlich wie immer',
        less: 'Unwahrscheinlicher als sonst',
        check: (run, next, bust) =>
          `Sam hat gerade ${count.rolls(run)} ohne ${bust} gemacht. Wie wahrscheinlich ist es, dass auch die nächsten ${count.rolls(next)} ohne ${bust} bleiben?`,
        why: 'Nur die kommenden Würfe zählen, und ihre Wahrscheinlichkeiten werden multipliziert.',
        countsPast:
          'Das zählt die bisherigen Würfe mit. Sie sind vorbei, und die Würfel erinnern sich nicht daran.',
        oneRoll:
          'Das ist die Wahrscheinlichkeit für einen Wurf. Jeder einzelne Wurf muss gut gehen.',
        adds: 'Das addiert die Risiken. Die Wahrscheinlichkeiten, dass es gut geht, werden multipliziert.',
      },

      risk: {
        ask: 'Du hast nichts gesichert. Ab wie vielen Punkten im Zug lohnt sich ein weiterer Wurf nicht mehr?',
        check: (times) =>
          `Angenommen, jeder Wurf brächte ${number(times)}-mal so viele Punkte. Bei wie vielen Punkten im Zug wären Gewinn und Verlust eines weiteren Wurfs dann gleich?`,
        why: 'Der mittlere Gewinn wächst um diesen Faktor, also auch die Punktzahl, die ihn ausgleicht.',
        unchanged:
          'Das ist die Antwort für die üblichen Punkte. Ein größerer Gewinn ist ein größeres Risiko wert.',
        adds: 'Der Gewinn wird multipliziert, also auch die Punktzahl, die ihn ausgleicht.',
        divides: 'Ein größerer Gewinn macht das Würfeln besser, also solltest du später aufhören.',
      },

      turn: {
        ask: (threshold) =>
          `Du würfelst, bis du mindestens ${number(threshold)} hast, und sicherst dann. Wie viel Prozent deiner Züge bringen nichts?`,
        check: (threshold) =>
          `Sichere bei ${number(threshold)} und zähle nur die Züge, die Punkte bringen. Wie viel bringen sie im Mittel?`,
        why: 'Es ist der Mittelwert aller Züge, geteilt durch den Anteil der Züge, die Punkte bringen.',
        allTurns: 'Das ist der Mittelwert aller Züge. Die Züge ohne Punkte ziehen ihn nach unten.',
        noOvershoot: 'So viel bringen sie mindestens. Der letzte Wurf geht oft darüber hinaus.',
        multiplies: 'Ohne die Nullen muss der Mittelwert steigen, nicht sinken.',
      },

      duel: {
        ask: (first, second) =>
          `A sichert bei ${number(first)} und B bei ${number(second)}. Sie beginnen abwechselnd. Wie viel Prozent der Spiele gewinnt A?`,
        check: (wins, games) =>
          `Zwei neue Strategien beginnen abwechselnd, und X gewinnt ${number(wins)} von ${dative.games(games)} gegen Y. Was zeigt das?`,
        better: 'X ist sehr wahrscheinlich besser',
        equal: 'Beide sind gleich gut',
        tooFew: 'Für ein Urteil sind es zu wenige Spiele',
        interval: (low, high) =>
          `Das ${roundPercent(0.95)}-Intervall für X reicht von ${percent(low)} bis ${percent(high)}.`,
        luck: 'Bei so wenigen Spielen entsteht so ein Vorsprung oft allein durch Glück.',
        notLuck: 'Bei so vielen Spielen entsteht so ein Vorsprung fast nie allein durch Glück.',
        unproved: 'Ein knappes Ergebnis zeigt nicht, dass beide gleich gut sind.',
      },

      policy: {
        ask: (score, opponentScore) =>
          `Du hast ${number(score)} und dein Gegner hat ${number(opponentScore)}. Bei wie vielen Punkten im Zug sichert perfektes Spiel zuerst?`,
        never: 'Es sichert nie: Es würfelt auf Sieg',
        check: (score, opponentScore, total) =>
          `Du hast ${number(score)} und dazu ${number(total)} in diesem Zug, dein Gegner hat ${number(opponentScore)}. Perfektes Spiel würfelt. Warum?`,
        lastChance: 'Wenn du sicherst, gewinnt dein Gegner wahrscheinlich vor dir',
        gains: 'Ein weiterer Wurf bringt im Mittel noch Punkte',
        notGains: 'Bei dieser Punktzahl kostet ein Wurf im Mittel Punkte.',
        streak: 'Eine Glückssträhne hält wahrscheinlich an',
        notStreak: 'Würfel haben kein Gedächtnis.',
        aim: 'Was macht perfektes Spiel so groß wie möglich?',
        winning: 'Die Gewinnchance',
        points: 'Die Punkte in jedem Zug',
        notPoints: 'Es verzichtet auf Punkte, wenn ein Sieg dadurch wahrscheinlicher wird.',
        margin: 'Den Vorsprung beim Sieg',
        notMargin: 'Ein Sieg mit einem Punkt Vorsprung zählt wie jeder andere.',
        why: 'Es spielt auf die Gewinnchance, nicht auf Punkte.',
      },
    },
  };
});
