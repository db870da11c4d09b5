// German, model-translated.
import type { Phrases, Who } from '../../elements/dice/index.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('game', 'de', ({ n, percent, list, plural }) => {
  const points = (count: number) => plural(count, { one: '# Punkt', other: '# Punkte' });
  const people = (count: number) => plural(count, { one: '# Person', other: '# Personen' });
  const has = ({ name, you }: Who) => (you ? 'Du hast' : `${name} hat`);
  return {
    rtl: false,
    game: 'Böse Eins',
    you: 'Du',
    computer: 'Computer',
    player: (number) => `Spieler ${n(number)}`,

    roll: 'Würfeln',
    hold: 'Sichern',
    undo: 'Zurück',
    skip: 'Vorspulen',
    newGame: 'Neues Spiel',
    resetWins: 'Siege löschen',
    face: (face) => `${n(face)} gewürfelt`,
    car: people,
    wins: 'Siege',
    best: 'Rekord',
    askNewGame: 'Dieses Spiel aufgeben?',
    askResetWins: 'Deine Siege auf 0 setzen?',
    yes: 'Ja',
    no: 'Nein',

    goal: (target) => `Wer zuerst ${n(target)} hat, gewinnt.`,
    turn: ({ name, you }) => (you ? 'Du bist dran.' : `${name} ist dran.`),
    rollFor: ({ name }) => `Würfle für ${name}.`,
    enterRoll: 'Tippe auf deinen Wurf.',
    enterCar: 'Wie viele sitzen im nächsten Auto?',
    secondDie: 'Jetzt der zweite Würfel.',
    rolled: (who, dice) => `${has(who)} ${list(dice.map(n))} gewürfelt.`,
    saw: (who, count) => `${has(who)} ${count > 1 ? people(count) : 'nur eine Person'} gesehen.`,
    turnTotal: (total) => `In diesem Zug: ${n(total)}.`,
    lost: (total) => (total ? `Verloren: ${points(total)}.` : 'Keine Punkte.'),
    wiped: (total) => `Zurück auf 0: ${points(total)} weg.`,
    banked: (who, total, score) => `${has(who)} ${n(total)} gesichert. Stand: ${n(score)}.`,
    won: (who, score) =>
      `${has(who)} mit ${plural(score, { one: '# Punkt', other: '# Punkten' })} gewonnen!`,
    restarted: 'Die andere Seite hat ein neues Spiel begonnen.',
    scores: 'Spielstand',
    scoreOf: (who, score) => `${who.name}: ${n(score)}.`,
    reviewIsReady: 'Der Rückblick steht direkt vor Neues Spiel.',
    lastTurn: ({ name, you }, rolls) =>
      `${you ? 'Dein letzter Zug' : `Letzter Zug von ${name}`}: ${rolls}.`,

    solving: 'Chancen werden berechnet',
    notLoaded:
      'Ein Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung oder lade die Seite neu.',
    waits: (who) => `${who.name} wartet auf das Laden.`,
    chance: ({ name, you }) => (you ? 'Deine Gewinnchance' : `Gewinnchance von ${name}`),
    moveByMove: (from, to) => `Schritt für Schritt, von ${from} auf ${to}.`,
    luck: (dice, choices) => `Durch die Würfel: ${dice}. Durch Entscheidungen: ${choices}.`,
    slip: (who, own, rival, total, rolled, cost) =>
      `${has(who)} bei ${n(total)} ${rolled ? 'weitergewürfelt' : 'gesichert'}, beim Stand von ${n(own)} zu ${n(rival)}. ` +
      `${rolled ? 'Sichern' : 'Würfeln'} war um ${percent(cost)} besser.`,
    noSlips: 'Keine teuren Entscheidungen.',

    askWin: (face) => `Mit der ${n(face)} ist das Spiel gewonnen. Stimmt das?`,
    turnTotalLabel: 'In diesem Zug',
    tookBack: (dice) => `${list(dice.map(n))} zurückgenommen.`,
    tookBackHold: 'Sichern zurückgenommen.',
    unsaved: 'Auf diesem Gerät wird nichts gespeichert.',
    tooLong: 'Dieses Spiel ist zu lang zum Speichern. Du kannst weiterspielen.',
    startsInTurn: 'Es wird abwechselnd begonnen.',
    fromDice: (change) => `Durch die Würfel: ${change}.`,
    fromChoicesOf: ({ name, you }, change) =>
      `${you ? 'Durch deine Entscheidungen' : `Durch die Entscheidungen von ${name}`}: ${change}.`,
    wholeTurn: (cost) => `Der ganze Zug kostete ${percent(cost)}.`,
    aboutTheSame: (total) => `Bei ${n(total)} waren Würfeln und Sichern etwa gleich gut.`,
    holdThere: (total) => `Dort am besten bei ${n(total)} sichern.`,
    extremes: (lowest, highest) => `Tiefstwert: ${lowest}. Höchstwert: ${highest}.`,
    quiz: 'Würfeln oder sichern? Wähle und sieh, ob es das Beste war.',
    wasBest: (rolled, total) =>
      `Ja! Bei ${n(total)} war ${rolled ? 'Würfeln' : 'Sichern'} am besten.`,
    wasWorse: (rolled, total, cost) =>
      `Bei ${n(total)} war ${rolled ? 'Sichern' : 'Würfeln'} um ${percent(cost)} besser.`,
    menu: {
      options: 'Optionen',
      opponent: 'Gegner',
      chances: 'Mit deiner Gewinnchance, wenn du perfekt spielst.',
      rivals: {
        timid: 'Ängstlich',
        reckless: 'Waghalsig',
        steady: 'Beständig',
        cunning: 'Listig',
        perfect: 'Perfekt',
        other: 'Andere',
      },
      noComputer: 'Ohne Computer',
      friends: 'Freunde',
      yourName: 'Dein Name',
      friendsName: 'Name',
      add: 'Hinzufügen',
      remove: (name) => `${name} entfernen`,
      badName: (most) => `Bis zu ${n(most)} können mitspielen, und niemand darf „computer“ heißen.`,
      game: 'Spiel',
      variants: {
        'one-die': 'Ein Würfel',
        'two-dice': 'Zwei Würfel',
        'big-pig': 'Big Pig',
        piglet: 'Ferkel: Münze',
        carpool: 'Autos zählen',
      },
      target: 'Ziel',
      badTarget: (most) => `Das Ziel muss eine ganze Zahl von ${n(1)} bis ${n(most)} sein.`,
      starter: 'Wer beginnt',
      starters: { first: 'Der Erste', rotate: 'Abwechselnd' },
      realDice: 'Echte Würfel',
      coach: 'Trainer',
      coaches: { off: 'Aus', review: 'Rückblick', quiz: 'Quiz', live: 'Live' },
      noCoach: 'Der Trainer braucht zwei Spieler und ein nicht zu hohes Ziel.',
      noPerfect: (most) =>
        `Perfektes Spiel geht bis zum Ziel ${n(most)}. Darüber hält der Gegner nur Schritt.`,
      speed: 'Tempo',
      speeds: { slow: 'Langsam', normal: 'Normal', fast: 'Schnell' },
      sound: 'Ton',
      language: 'Sprache',
      statistics: 'Deine Statistik',
      games: 'Spiele',
      streak: 'Aktuelle Serie',
      longestStreak: 'Längste Serie',
      bestTurn: 'Bester Zug',
      holdsAt: (total) => `Sichert bei ${n(total)}`,
      winsAgainst: (rival) => `Siege gegen ${rival}`,
      outOf: (wins, games) => `${n(wins)} von ${n(games)}`,
    },
    help: 'So wird gespielt',
    rules: {
      'one-die':
        'Würfle, so oft du dich traust. Jeder Wurf zählt zu den Punkten deines Zugs, aber bei einer 1 sind sie weg und dein Zug endet.',
      'two-dice':
        'Würfle, so oft du dich traust. Beide Würfel zählen zu den Punkten deines Zugs, aber bei einer 1 sind sie weg und dein Zug endet. Zwei Einsen kosten auch deine gesicherten Punkte.',
      carpool:
        'Beobachte die Spur für Fahrgemeinschaften. Die Personen in jedem Auto zählen zu den Punkten deines Zugs. Wer allein fährt, ist eine 1: Die Punkte sind weg und dein Zug endet.',
    },
    withBust: {
      'one-die': (bust) =>
        `Würfle, so oft du dich traust. Jeder Wurf zählt zu den Punkten deines Zugs, aber mit einer ${n(bust)} verlierst du sie, und dein Zug endet.`,
      'two-dice': (bust) =>
        `Würfle, so oft du dich traust. Beide Würfel zählen zu den Punkten deines Zugs, aber mit einer ${n(bust)} verlierst du sie, und dein Zug endet. Zweimal die ${n(bust)} kostet auch deine gesicherten Punkte.`,
      'big-pig': (bust) =>
        `Würfle, so oft du dich traust. Beide Würfel zählen zu den Punkten deines Zugs, aber mit einer einzelnen ${n(bust)} verlierst du sie, und dein Zug endet. Zweimal die ${n(bust)} bringt 25, und jeder andere Pasch zählt doppelt.`,
      oneScores: 'Eine 1 zählt wie jede andere Zahl.',
      tipHold: (total, risk, bust) =>
        `Sichere bei etwa ${n(total)}. Das Risiko durch eine ${n(bust)} beträgt ${percent(risk)}, also verliert ein Wurf ab da im Mittel mehr, als er bringt.`,
      tipDue: (bust) => `Eine ${n(bust)} ist nie „fällig“: Die Chancen sind jedes Mal gleich.`,
    },
    coin: {
      side: (heads) => (heads ? 'Kopf' : 'Zahl'),
      flipped: (who, heads) =>
        `${who.you ? 'Du hast' : `${who.name} hat`} ${heads ? 'Kopf' : 'Zahl'} geworfen.`,
      enter: 'Tippe auf die Seite, die oben liegt.',
      rules:
        'Wirf die Münze, so oft du dich traust. Kopf bringt 1 Punkt, aber mit Zahl verlierst du die Punkte des Zugs, und er endet.',
      tipHold: (total) =>
        `Sichere bei etwa ${n(total)}. Ab da bringt ein Wurf im Mittel nicht mehr, als er kostet.`,
      tipDue: 'Zahl ist nie „fällig“: Die Chancen sind jedes Mal gleich.',
    },

    banking: (target) =>
      `Nach einem Wurf schreibt Sichern dir diese Punkte gut und beendet den Zug. Erreichst du ${n(target)}, gewinnst du sofort.`,
    faces: (faces) => `Die Chancen ergeben sich aus diesen Seiten: ${list(faces.map(n))}.`,
    starts: ({ name, you }) => (you ? 'Du fängst immer an.' : `${name} fängt immer an.`),
    holdsAt: (name, total) => `${name} sichert bei ${n(total)}, egal wie es steht.`,
    holdsAfter: (name, rolls) =>
      `${name} sichert nach ${plural(rolls, { one: '# Wurf', other: '# Würfen' })}, egal wie es steht.`,
    keepsPace: (name) => `${name} riskiert im Rückstand mehr und kurz vor Schluss alles.`,
    playsBest: (name) => `${name} spielt perfekt gegen den stärksten Gegner.`,
    playsCustom: (name) => `${name} folgt der eigenen Strategie dieser Seite.`,
    controls: 'Tippe oder klicke auf eine Schaltfläche, oder nimm Tab und Eingabe.',
    manualControls: 'Gib jede Zahl ein, auch für Computer. Zurück löscht die letzte.',
    tips: 'Tipps',
    tipHold: (total, risk) =>
      `Sichere bei etwa ${n(total)}. Eine 1 kommt mit ${percent(risk)}, also kostet ein Wurf ab da im Mittel mehr, als er bringt.`,
    tipWipe: 'Sichere früher, wenn du schon viele Punkte hast.',
    tipBehind: 'Riskiere mehr, wenn du weit zurückliegst oder jemand kurz vor dem Sieg steht.',
    tipFinish: 'Hör nicht kurz vor dem Ziel auf.',
    tipDue: 'Eine 1 ist nie „fällig“: Die Chance ist jedes Mal gleich.',
    history:
      'John Scarne beschrieb das Spiel 1945. Todd Neller und Clifton Presser berechneten die optimale Strategie.',
  };
});
