// Spanish, model-translated.
import type { Phrases, Who } from '../../elements/dice/index.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('game', 'es', ({ n, percent, list, plural }) => {
  const points = (count: number) => plural(count, { one: '# punto', other: '# puntos' });
  const people = (count: number) => plural(count, { one: '# persona', other: '# personas' });
  const has = ({ name, you }: Who) => (you ? 'Has' : `${name} ha`);
  return {
    rtl: false,
    game: 'El cerdo',
    you: 'Tú',
    computer: 'Máquina',
    player: (number) => `Jugador ${n(number)}`,

    roll: 'Tirar',
    hold: 'Plantarse',
    undo: 'Deshacer',
    skip: 'Saltar',
    newGame: 'Nueva partida',
    resetWins: 'Borrar victorias',
    face: (face) => `Ha salido ${n(face)}`,
    car: people,
    wins: 'Victorias',
    best: 'Récord',
    askNewGame: '¿Abandonar esta partida?',
    askResetWins: '¿Poner tus victorias a 0?',
    yes: 'Sí',
    no: 'No',

    goal: (target) => `Gana quien llegue a ${n(target)}.`,
    turn: ({ name, you }) => (you ? 'Te toca.' : `Turno de ${name}.`),
    rollFor: ({ name }) => `Tira por ${name}.`,
    enterRoll: 'Toca el número que saques.',
    enterCar: '¿Cuántos van en el próximo vehículo?',
    secondDie: 'Ahora el segundo dado.',
    rolled: (who, dice) => `${has(who)} sacado ${list(dice.map(n))}.`,
    saw: (who, count) => `${has(who)} visto ${count > 1 ? people(count) : 'solo al conductor'}.`,
    turnTotal: (total) => `Total del turno: ${n(total)}.`,
    lost: (total) => (total ? `Adiós a ${points(total)}.` : 'Sin puntos.'),
    wiped: (total) => `Adiós a ${points(total)}: vuelta a 0.`,
    banked: (who, total, score) => `${has(who)} guardado ${n(total)}. Marcador: ${n(score)}.`,
    won: (who, score) => `¡${has(who)} ganado con ${points(score)}!`,
    restarted: 'La otra página empezó una partida nueva.',
    scores: 'Marcador',
    scoreOf: (who, score) => `${who.name}: ${n(score)}.`,
    reviewIsReady: 'El repaso está justo antes de Nueva partida.',
    lastTurn: ({ name, you }, rolls) =>
      `${you ? 'Tu último turno' : `Último turno de ${name}`}: ${rolls}.`,

    solving: 'Calculando probabilidades',
    notLoaded:
      'No se ha podido cargar una parte del juego. Comprueba la conexión o recarga la página.',
    waits: (who) => `${who.name} espera a que se cargue.`,
    chance: ({ name, you }) =>
      you ? 'Tu probabilidad de ganar' : `Probabilidad de que gane ${name}`,
    moveByMove: (from, to) => `Jugada a jugada, del ${from} al ${to}.`,
    luck: (dice, choices) => `Por los dados: ${dice}. Por las decisiones: ${choices}.`,
    slip: ({ name }, own, rival, total, rolled, cost) =>
      `${name}, con ${n(total)} en el turno y ${n(own)} a ${n(rival)}: ` +
      `${rolled ? 'plantarse' : 'tirar'} daba un ${percent(cost)} más.`,
    noSlips: 'Ninguna decisión salió cara.',

    askWin: (face) => `Con ${n(face)} se gana la partida. ¿Es correcto?`,
    turnTotalLabel: 'Total del turno',
    tookBack: (dice) => `Se ha deshecho ${list(dice.map(n))}.`,
    tookBackHold: 'Se ha deshecho el plante.',
    unsaved: 'No se está guardando nada en este dispositivo.',
    tooLong: 'Esta partida es demasiado larga para guardarla. Puedes seguir jugando.',
    startsInTurn: 'Los jugadores se turnan para empezar.',
    fromDice: (change) => `Por los dados: ${change}.`,
    fromChoicesOf: ({ name, you }, change) =>
      `${you ? 'Por tus decisiones' : `Por las decisiones de ${name}`}: ${change}.`,
    wholeTurn: (cost) => `Todo ese turno costó ${percent(cost)}.`,
    aboutTheSame: (total) => `Con ${n(total)}, tirar y plantarse daban casi lo mismo.`,
    holdThere: (total) => `Ahí conviene plantarse con ${n(total)}.`,
    extremes: (lowest, highest) => `Mínimo: ${lowest}. Máximo: ${highest}.`,
    quiz: '¿Tirar o plantarse? Elige y verás si era lo mejor.',
    wasBest: (rolled, total) =>
      `¡Sí! Con ${n(total)}, lo mejor era ${rolled ? 'tirar' : 'plantarse'}.`,
    wasWorse: (rolled, total, cost) =>
      `Con ${n(total)}, ${rolled ? 'plantarse' : 'tirar'} daba un ${percent(cost)} más.`,
    menu: {
      options: 'Opciones',
      opponent: 'Rival',
      chances: 'Con tu probabilidad de ganar, si juegas a la perfección.',
      rivals: {
        timid: 'Tímido',
        reckless: 'Temerario',
        steady: 'Constante',
        cunning: 'Astuto',
        perfect: 'Perfecto',
        other: 'Otro',
      },
      noComputer: 'Sin máquina',
      friends: 'Amigos',
      yourName: 'Tu nombre',
      friendsName: 'Nombre del amigo',
      add: 'Añadir',
      remove: (name) => `Quitar a ${name}`,
      badName: (most) => `Pueden jugar hasta ${n(most)}, y nadie puede llamarse «computer».`,
      game: 'Juego',
      variants: {
        'one-die': 'Un dado',
        'two-dice': 'Dos dados',
        'big-pig': 'Gran Cerdo',
        piglet: 'Cerdito: moneda',
        carpool: 'Coches que pasan',
      },
      target: 'Meta',
      badTarget: (most) => `La meta debe ser un número entero de ${n(1)} a ${n(most)}.`,
      starter: 'Quién empieza',
      starters: { first: 'El primero', rotate: 'Por turnos' },
      realDice: 'Dados de verdad',
      coach: 'Entrenador',
      coaches: { off: 'No', review: 'Repaso', quiz: 'Preguntas', live: 'En directo' },
      noCoach: 'El entrenador necesita dos jugadores y una meta no muy alta.',
      noPerfect: (most) =>
        `El juego perfecto llega hasta una meta de ${n(most)}. Por encima, el rival solo sigue tu ritmo.`,
      speed: 'Velocidad',
      speeds: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida' },
      sound: 'Sonido',
      language: 'Idioma',
      statistics: 'Tus estadísticas',
      games: 'Partidas',
      streak: 'Racha actual',
      longestStreak: 'Mejor racha',
      bestTurn: 'Mejor turno',
      holdsAt: (total) => `Se planta con ${n(total)}`,
      winsAgainst: (rival) => `Victorias contra ${rival}`,
      outOf: (wins, games) => `${n(wins)} de ${n(games)}`,
    },
    help: 'Cómo se juega',
    rules: {
      'one-die':
        'Tira tantas veces como te atrevas. Cada tirada se suma al total del turno, pero con un 1 lo pierdes y tu turno termina.',
      'two-dice':
        'Tira tantas veces como te atrevas. Los dos dados se suman al total del turno, pero con un 1 lo pierdes y tu turno termina. Con dos unos pierdes también los puntos guardados.',
      carpool:
        'Mira el carril para vehículos compartidos. Las personas de cada vehículo se suman al total del turno, pero un conductor solo es un 1: pierdes ese total y tu turno termina.',
    },
    withBust: {
      'one-die': (bust) =>
        `Tira tantas veces como te atrevas. Cada tirada se suma al total del turno, pero con un ${n(bust)} lo pierdes y tu turno termina.`,
      'two-dice': (bust) =>
        `Tira tantas veces como te atrevas. Los dos dados se suman al total del turno, pero con un ${n(bust)} lo pierdes y tu turno termina. Con doble ${n(bust)} pierdes también los puntos guardados.`,
      'big-pig': (bust) =>
        `Tira tantas veces como te atrevas. Los dos dados se suman al total del turno, pero con un solo ${n(bust)} lo pierdes y tu turno termina. El doble ${n(bust)} suma 25, y cualquier otro doble vale dos veces su suma.`,
      oneScores: 'El 1 puntúa como cualquier otro número.',
      tipHold: (total, risk, bust) =>
        `Plántate cerca de ${n(total)}. La probabilidad de perderlo por un ${n(bust)} es del ${percent(risk)}, así que a partir de ahí una tirada pierde, en promedio, más de lo que gana.`,
      tipDue: (bust) => `Al ${n(bust)} nunca «le toca» salir: la probabilidad es siempre la misma.`,
    },
    coin: {
      side: (heads) => (heads ? 'Cara' : 'Cruz'),
      flipped: (who, heads) => `${has(who)} sacado ${heads ? 'cara' : 'cruz'}.`,
      enter: 'Toca el lado que salga.',
      rules:
        'Lanza la moneda tantas veces como te atrevas. La cara suma 1 al total del turno, pero con la cruz lo pierdes y tu turno termina.',
      tipHold: (total) =>
        `Plántate cerca de ${n(total)}. A partir de ahí, un lanzamiento no gana en promedio más de lo que pierde.`,
      tipDue: 'A la cruz nunca «le toca» salir: la probabilidad es siempre la misma.',
    },

    banking: (target) =>
      `Después de una tirada, Plantarse guarda el total y termina el turno. Si llegas a ${n(target)}, ganas al instante.`,
    faces: (faces) => `Las probabilidades salen de estas caras: ${list(faces.map(n))}.`,
    starts: ({ name, you }) => (you ? 'Siempre empiezas tú.' : `Siempre empieza ${name}.`),
    holdsAt: (name, total) => `${name} se planta con ${n(total)}, sin mirar el marcador.`,
    holdsAfter: (name, rolls) =>
      `${name} se planta tras ${plural(rolls, { one: '# tirada', other: '# tiradas' })}, sin mirar el marcador.`,
    keepsPace: (name) => `${name} arriesga más cuando va por detrás, y todo cerca del final.`,
    playsBest: (name) => `${name} juega a la perfección contra su mejor rival.`,
    playsCustom: (name) => `${name} sigue la estrategia propia de esta página.`,
    controls: 'Toca un botón, haz clic o usa Tab e Intro.',
    manualControls:
      'Anota cada número que salga, también los de las máquinas. Deshacer quita el último.',
    tips: 'Consejos',
    tipHold: (total, risk) =>
      `Plántate cerca de ${n(total)}. La probabilidad de un 1 es del ${percent(risk)}, así que a partir de ahí una tirada pierde, en promedio, más de lo que gana.`,
    tipWipe: 'Plántate antes si tienes muchos puntos guardados.',
    tipBehind: 'Arriesga más si vas muy por detrás o si un rival está a punto de ganar.',
    tipFinish: 'No te plantes justo antes de la meta.',
    tipDue: 'Al 1 nunca «le toca» salir: la probabilidad es siempre la misma.',
    history:
      'John Scarne describió este juego en 1945. Todd Neller y Clifton Presser calcularon su estrategia óptima.',
  };
});
