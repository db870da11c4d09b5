// Spanish, model-translated.
import type { Phrases } from '../../elements/lab/index.js';
import { numbersFor } from '../../core/language/numbers.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('lab', 'es', ({ tag }) => {
  const { number, counted, decimal, percent, roundPercent } = numbersFor(tag);
  const counter = (one: string, other: string) => (many: number) =>
    counted(many, { one: `# ${one}`, other: `# ${other}` });
  const count = {
    rolls: counter('tirada', 'tiradas'),
    turns: counter('turno', 'turnos'),
    games: counter('partida', 'partidas'),
    times: counter('vez', 'veces'),
  };
  const span = (first: number, last: number) =>
    first === last ? number(first) : `${number(first)} a ${number(last)}`;
  const list = (faces: number[]) => faces.map(number).join(', ');
  const tails = 'cruz';
  const a = (bust: string) => (bust === tails ? bust : `un ${bust}`);
  return {
    rtl: false,
    lab: 'Laboratorio del cerdo',
    figure: 'Un gráfico sobre el cerdo',
    unsaved: 'No se está guardando nada en este dispositivo.',
    activities: 'Actividades',
    bust: { single: (face) => `${number(face)} suelto`, tails },
    rules: {
      dice: {
        'one-die': 'Un dado',
        'two-dice': 'Dos dados',
        'big-pig': 'Gran Cerdo',
        piglet: 'Una moneda',
      },
      game: (dice, faces, target) =>
        `${dice}${faces ? ` con las caras ${list(faces)}` : ''}. Gana quien llegue a ${number(target)}.`,
      turn: (bust) =>
        `Las tiradas se suman al total del turno, y al plantarte lo guardas. Si sale ${a(bust)}, lo pierdes y tu turno termina.`,
      wipe: (face) => `Con doble ${number(face)} pierdes también los puntos guardados.`,
      doubles: (face) =>
        `El doble ${number(face)} suma ${number(25)}, y cualquier otro doble vale dos veces su suma.`,
      coin: `Cara es ${number(1)} y cruz es ${number(0)}.`,
    },

    measured: 'Experimento',
    exact: 'Exacto',
    unknown: '–',
    reset: 'Reiniciar',
    working: 'Calculando…',
    stop: 'Parar',
    stopped: 'Se paró antes de tener la respuesta exacta.',
    interrupted: 'La prueba se paró antes de tiempo. Estos son los resultados hasta entonces.',
    queued: 'Tu próxima prueba empezará después de esta.',
    resume: 'Calcular',
    refused: (reason) => `Esto no se puede calcular: ${reason}.`,
    slider: (label) => `${label}, deslizador`,
    between: (min, max) => `Usa un número entero de ${span(min, max)}.`,

    chart: {
      level: (name, value) => `${name}: siempre ${value}.`,
      range: (name, low, lowAt, high, highAt) =>
        `${name}: mínimo ${low} en ${lowAt}, máximo ${high} en ${highAt}.`,
    },
    table: 'Tabla',
    download: 'Descargar CSV',
    copy: 'Copiar',
    of: (action, title) => `${action}: ${title}`,
    copied: 'Copiado. Pégalo en una hoja de cálculo.',
    copyByHand: 'Seleccionado. Cópialo con Ctrl+C y pégalo en una hoja de cálculo.',
    low: (name) => `${name}: límite inferior`,
    high: (name) => `${name}: límite superior`,
    yesOrNo: (value) => (value ? 'Sí' : 'No'),
    tooLarge: (most) => `Se pueden copiar hasta ${number(most)} celdas. Usa «Descargar CSV».`,
    previous: 'Anterior',
    next: 'Siguiente',
    rows: (first, last, all) => `Filas ${span(first, last)} de ${number(all)}`,

    strategy: {
      kinds: {
        holdsAt: 'Plantarse con N puntos',
        holdsAfter: 'Plantarse tras N tiradas',
        keepsPace: 'Seguir el ritmo',
        playsBest: 'Juego perfecto',
      },
      count: { points: 'Puntos', rolls: 'Tiradas' },
      titles: {
        holdsAt: (total) => `Plantarse con ${number(total)}`,
        holdsAfter: (rolls) => `Plantarse tras ${count.rolls(rolls)}`,
      },
    },

    dice: {
      tab: 'Dados',
      question: (bust) => `¿Alguna vez «ya toca» que salga ${a(bust)}?`,
      prompt: (bust) =>
        `Tras una racha larga sin sacar ${a(bust)}, ¿es más probable que salga? Tira y compruébalo.`,
      roll: (times) => (times > 1 ? `Tirar ${number(times)}` : 'Tirar una vez'),
      rolled: (faces) => `Salió ${faces}.`,
      anyRoll: (bust) => `Tiradas con ${a(bust)}`,
      afterRun: (run, bust) => `Tras ${count.rolls(run)} o más sin sacar ${a(bust)}`,
      unrolled: 'Aún no hay tiradas.',
      noRun: (rolls, run, bust) =>
        `Llevas ${count.rolls(rolls)}. Sigue hasta que una llegue tras una racha de ${count.rolls(run)} sin sacar ${a(bust)}.`,
      found: (rolls, run, cases, share, bust) =>
        `De ${count.rolls(rolls)}, ${counted(cases, { one: '# llegó', other: '# llegaron' })} tras una racha de ${number(run)} o más sin sacar ${a(bust)}, y en el ${percent(share)} de esos casos salió ${a(bust)}.`,
      noMemory: (chance) =>
        `La probabilidad es siempre del ${percent(chance)}: los dados no tienen memoria.`,
      facesTitle: 'Con qué frecuencia salió cada cara',
      face: 'Cara',
      shareOfDice: 'Porcentaje de los dados tirados',
      count: 'Recuento',
      runsTitle: (bust) => `Con qué frecuencia salió después ${a(bust)}`,
      run: (fewest, bust) => `Tiradas seguidas sin sacar ${a(bust)} (${count.times(fewest)} o más)`,
      busts: (bust) => `Veces que salió después ${a(bust)}`,
      shareOfBusts: (bust) => `Porcentaje de tiradas siguientes con ${a(bust)}`,
      cases: 'Veces que se dio esta racha',
    },

    own: {
      series: 'Tus tiradas',
      open: 'Usar tus tiradas',
      label: 'Escribe o pega tiradas reales, en el orden en que salieron.',
      pairs: 'Cada dos números son una tirada.',
      coin: `Usa ${number(1)} para cara y ${number(0)} para cruz.`,
      use: 'Contar estas tiradas',
      useMarked: 'Contar las celdas marcadas',
      show: 'Ver tus tiradas',
      look: 'Revisa la tabla. Marca las filas y columnas que tienen tiradas y luego cuéntalas.',
      askClear: (rolls) => `¿Borrar tus tiradas contadas (${number(rolls)})?`,

      tickColumns: '¿En qué columnas están las tiradas? Márcalas.',
      total: (rolls) => `En total, ${count.rolls(rolls)}.`,
      undo: 'Deshacer',
      oneRun: 'Una serie de tiradas es',
      runs: { row: 'Cada fila', column: 'Cada columna', all: 'Toda la tabla, fila a fila' },
      isTally: 'Es un recuento: cada cara y cuántas veces salió',
      read: (rolls) =>
        `${counted(rolls, { one: 'Se ha leído # tirada', other: 'Se han leído # tiradas' })}.`,
      added: 'Se han añadido a tus tiradas anteriores.',
      noOrder: 'Un recuento no tiene orden, así que solo cuenta en el gráfico de caras.',
      empty: 'Aún no hay tiradas aquí. Escribe algunas, como 4 2 6 1 3.',
      tooMany: (limit) => `Son más de ${count.rolls(limit)}. Pega menos.`,
      unpaired: (dice) =>
        `Cada tirada tiene dos dados, pero hay ${counted(dice, { one: '# número', other: '# números' })}. Falta o sobra uno.`,
      badTally:
        'Un recuento necesita dos columnas o dos filas: las caras y cuántas veces salieron.',
      notAFace: (value, row, place, faces) =>
        `«${value}» (fila ${number(row)}, valor ${number(place)}) no es una cara. Las caras son ${list(faces)}, con un espacio o una coma entre tiradas.`,
      table: 'La tabla pegada',
      row: (row) => `Fila ${number(row)}`,
      column: (column) => `Columna ${number(column)}`,
      more: 'No se muestra el resto de la tabla.',
    },

    risk: {
      tab: 'Riesgo',
      question: '¿Compensa tirar otra vez?',
      prompt: (bust) =>
        `Cuanto más tienes, más pierdes si sale ${a(bust)}. Mueve el total del turno para ver dónde deja de compensar.`,
      turnTotal: 'Total del turno',
      banked: 'Puntos guardados',
      tryIt: (times) => (times > 1 ? `Probar ${count.times(times)}` : 'Probar una vez'),
      gain: 'Ganancia media',
      loss: 'Pérdida media',
      found: (total, gain, loss, lead) =>
        `Con ${number(total)} en juego en este turno, otra tirada gana ${decimal(gain)} puntos de media y pierde ${decimal(loss)}. ` +
        (lead > 0 ? 'Compensa.' : lead < 0 ? 'No compensa.' : 'Da igual.'),
      best: (first, last, mean) =>
        (first === last
          ? `Plantarse con ${number(first)} da el máximo`
          : last === first + 1
            ? `Plantarse con ${number(first)} o con ${number(last)} da el mismo máximo`
            : `Plantarse entre ${number(first)} y ${number(last)} da el mismo máximo`) +
        `: ${decimal(mean)} puntos por turno.`,
      tries: (tries) => `Lo has probado ${count.times(tries)}.`,

      trySeveral:
        'Prueba con varios totales del turno y busca dónde la pérdida supera a la ganancia.',
      rollTitle: 'Lo que gana y pierde otra tirada',
      points: 'Puntos',
      yours: 'Tu total del turno',
      even: (total) => `Equilibrio en ${number(total)}`,
      thresholdTitle: 'Puntos por turno según dónde te plantes',
      threshold: 'Plantarse con',
      mean: 'Media de puntos por turno',
      peak: (first, last) => `Mejor: ${span(first, last)}`,
    },

    turn: {
      tab: 'Turno',
      question: '¿Cuánto da un turno?',
      prompt: 'Elige cuándo plantarte y juega una y otra vez el primer turno de una partida.',
      strategy: 'Estrategia',
      play: (times) => `Jugar ${count.turns(times)}`,
      nothing: 'Turnos sin guardar nada',
      mean: 'Media de puntos por turno',
      exactly: (name, nothing, mean) =>
        `«${name}» no guarda nada el ${percent(nothing)} de las veces, y guarda ${decimal(mean)} puntos de media.`,
      found: (turns, nothing) =>
        `No guardaste nada en ${number(nothing)} de ${count.turns(turns)}.`,
      title: 'Puntos guardados en un turno',
      points: 'Puntos guardados',
      share: 'Porcentaje de turnos',
      count: 'Turnos',
    },

    duel: {
      tab: 'Duelo',
      question: '¿Qué estrategia gana?',
      prompt: `Mucha gente dice que lo mejor es plantarse con ${number(21)}. Compruébalo, o compara otras dos estrategias. Se turnan para empezar.`,
      a: 'Jugador A',
      b: 'Jugador B',
      play: (times) => `Jugar ${count.games(times)}`,
      first: 'A gana si empieza',
      second: 'A gana si empieza B',
      overall: 'A gana en total',
      advantage: 'Ventaja de empezar',
      exactly: (a, b, first, second) =>
        `A («${a}») gana a B («${b}») el ${percent(first)} de las veces si empieza, y el ${percent(second)} si no.`,
      verdict: (lead) =>
        lead ? `${lead > 0 ? 'A' : 'B'} es la mejor estrategia.` : 'Están igualadas.',
      found: (games, share, low, high) =>
        `En ${count.games(games)}, A ganó el ${percent(share)}, con un intervalo al ${roundPercent(0.95)} de ${percent(low)} a ${percent(high)}.`,
      raceTitle: 'Porcentaje de victorias de A al acumular partidas',
      games: 'Partidas jugadas',
      wins: 'Partidas ganadas por A',
      interval: `Intervalo al ${roundPercent(0.95)}`,
      sweep: 'Probar cada umbral',
      sweepTitle: (b) => `Cada umbral contra «${b}»`,
      sweepHint:
        'Un umbral es el total del turno con el que A se planta. ¿Cuál va mejor contra B? Adivínalo y pulsa «Probar cada umbral».',
      slowSweep: 'Con estas reglas puede tardar minutos. Puedes pararlo.',
      players: (a, b) => `A: ${a}. B: ${b}`,
      threshold: 'A se planta con',
      chance: 'Probabilidad exacta de que gane A',
      starts: 'Empieza A',
      follows: 'Empieza B',
      peak: (threshold) => `Mejor: ${number(threshold)}`,
      best: (threshold, chance) =>
        `De todos los umbrales, ${number(threshold)} es el mejor contra B: ${percent(chance)} en total.`,
    },

    policy: {
      tab: 'Juego perfecto',
      question: '¿Cómo es el juego perfecto?',
      prompt:
        'El mejor momento para plantarse depende de los dos marcadores. Elige un punto del mapa para ver por qué.',
      score: 'Tu marcador',
      you: 'Tú',
      opponent: 'Rival',
      opponentScore: 'Marcador del rival',
      play: (times) => `Jugar ${count.games(times)} desde aquí`,
      firstHold: 'Menor total del turno con el que se planta aquí',
      findOdd: 'Buscar una sorpresa',
      noOdd:
        'Con estas reglas, el juego perfecto nunca tira entre dos totales con los que se planta.',
      chance: 'Tu probabilidad de ganar desde aquí',
      found: (score, opponentScore, chance) =>
        `Con ${number(score)} contra ${number(opponentScore)}, si te toca a ti, ganas el ${percent(chance)} de las veces.`,
      plan: (stretches) =>
        stretches.some(({ holds }) => holds)
          ? `El juego perfecto ${stretches.map(({ holds, first, last }) => `${holds ? 'se planta' : 'tira'} ${first === last ? 'con' : 'de'} ${span(first, last)}`).join(', ')}.`
          : 'Aquí el juego perfecto nunca se planta: tira hasta ganar.',
      odd: 'Sorpresa: vuelve a tirar por encima de un total con el que se planta.',
      tally: (games, wins) => `Has ganado ${number(wins)} de ${count.games(games)}.`,
      mapTitle: 'Primer total del turno con el que se planta el juego perfecto',
      mapHelp:
        'Mapa de marcadores. Las flechas mueven el punto elegido, de diez en diez con Mayús.',
      band: (from, below) =>
        !below
          ? `${number(from ?? 1)}+`
          : from
            ? `${number(from)}–${number(below - 1)}`
            : `Menos de ${number(below)}`,
      never: 'Nunca se planta',
      against: (score) => `Contra ${number(score)}`,
      movesTitle: (score, opponentScore) =>
        `Tirar o plantarse con ${number(score)} contra ${number(opponentScore)}`,
      turnTotal: 'Total del turno',
      winChance: 'Tu probabilidad de ganar',
      roll: 'Tirar',
      hold: 'Plantarse',
      holdIsBest: 'Mejor plantarse',
    },

    young: {
      rules: (bust) =>
        `Cada tirada suma puntos. Para y te los quedas. Si sacas ${a(bust)}, los pierdes.`,
      chances: {
        impossible: 'Imposible',
        unlikely: 'Poco probable',
        even: 'Mitad y mitad',
        likely: 'Probable',
        certain: 'Seguro',
      },
      outOf: (ways, all) => `${number(ways)} de ${number(all)}`,
      roll: (times) => (times > 1 ? `Tirar ${number(times)}` : 'Tirar una vez'),
      place: '¿Qué crees? Elige.',
      experiment: 'Ahora pruébalo muchas veces.',
      sentence: '¿Qué has visto?',
      full: 'Los montones están llenos. Empieza de nuevo para tirar más.',
      dice: {
        question: '¿Qué sale?',
        prompt: () => 'Tira y mira cómo crecen los montones.',
        title: () => 'Tus tiradas',
        found: (rolls, busts, bust) =>
          `Tiradas: ${number(rolls)}. Tiradas con ${a(bust)}: ${number(busts)}.`,
        ask: (bust) => `Tiras una vez. ¿Cómo de probable es sacar ${a(bust)}?`,
        check: (run, bust) =>
          `Sam tira ${number(run)} veces sin sacar ${a(bust)}. ¿Cómo de probable es sacar ${a(bust)} ahora?`,
        why: () => 'Cada tirada empieza de cero. Lo de antes no la cambia.',
      },
      risk: {
        question: () => '¿Tirar otra vez o parar?',
        prompt: (total) =>
          `Tienes ${number(total)} puntos. Mira qué puede pasar con una tirada más.`,
        title: 'Qué pasó después',
        more: 'Más puntos',
        lost: 'Se perdieron todos',
        ask: (total) =>
          `Tienes ${number(total)} puntos. Tiras otra vez. ¿Cómo de probable es ganar más?`,
        check: (total, gain, bust) =>
          `Tienes ${number(total)} puntos. Ganas ${number(gain)} más. Luego sacas ${a(bust)}. ¿Cuántos puntos tienes ahora?`,
        why: (bust) => `Sacar ${a(bust)} se lleva todos los puntos de tu turno.`,
      },
      turn: {
        question: '¿Hasta dónde llegas?',
        prompt: (rolls) => `En cada turno tiras ${number(rolls)} veces y paras.`,
        roll: (turns) => `Tirar ${count.turns(turns)}`,
        title: 'Tus turnos',
        kept: 'Con puntos',
        about: (turns) => `Unos ${number(turns)}`,
        ask: (rolls, turns) =>
          `Tiras ${number(rolls)} veces y paras. De ${number(turns)} turnos, ¿en cuántos te quedas con puntos?`,
        check: (gains) =>
          `Tus tiradas ganan ${gains} puntos. Luego paras. ¿Con cuántos puntos te quedas?`,
        why: () => 'Al parar, te quedas con la suma de todas tus tiradas.',
      },
    },
    lesson: {
      steps: { predict: 'Predice', test: 'Prueba', check: 'Comprueba', explain: 'Explica' },
      prediction: 'Tu predicción',
      save: 'Guardar predicción',
      change: 'Cambiar predicción',
      chooseFirst: 'Elige primero una opción.',
      place: 'Pon tu marca en la línea.',
      experiment: 'Experimenta y luego pide la respuesta.',
      more: 'Experimentar más',
      back: 'Volver a la pregunta',
      reveal: 'Ver la respuesta',
      answer: 'La respuesta',
      submit: 'Comprobar',
      firstCounts: 'Cuenta tu primera respuesta.',
      start: {
        title: '¿Quién eres?',
        start: 'Empezar',
        noName: 'Trabajo sin nombre',
        orCarryOn: 'O sigue con tu trabajo:',
        isItYours: (name) => `Ya hay un trabajo de ${name}. ¿Es el tuyo?`,
        another: (name) => `Soy otra persona llamada ${name}`,
        remove: 'Docente: borrar el trabajo de todos',
        askRemove: '¿Borrar de este dispositivo el trabajo de todos? No se puede recuperar.',
      },
      right: 'Correcto',
      wrong: 'Incorrecto',
      rightWas: (text) => `La respuesta correcta: ${text}`,
      sentence: 'En una frase, ¿qué has descubierto?',
      next: 'Siguiente',

      report: {
        tab: 'Informe',
        title: 'Tu informe',
        name: 'Tu nombre',
        activity: 'Actividad',
        sentence: 'Tu frase',
        notYet: 'Aún no',
        score: (right, all) => `Aciertos: ${number(right)} de ${number(all)}.`,

        question: 'Pregunta',
        first: 'Primera predicción',
        checkQuestion: 'Pregunta de comprobación',
        chosen: 'Elegiste',
        correct: 'La opción correcta',
        handIn: 'Entregar',
        nameFirst: 'Escribe primero tu nombre, para que tu profe sepa de quién es.',
        giveCode:
          'Enseña este código a la cámara de tu profe. También puedes copiarlo o enviarlo como archivo.',
        yourCode: 'Tu código',
        copyCode: 'Copiar el código',
        asText: 'El código como texto',
        part: (at, all) => `Parte ${number(at)} de ${number(all)}. No te muevas.`,
        nextPart: 'Parte siguiente',
        saveCode: 'Guardar como archivo',
        copied: 'Copiada.',
        copyByHand: 'Seleccionada. Cópiala con Ctrl+C.',
        unanswered: (left) => `Comprobaciones sin responder: ${number(left)}.`,
        askHandIn: 'El curso puede bloquear tu trabajo una vez entregado. ¿Entregarlo ahora?',
        handedIn: 'Entregado. Este código es una copia de tu informe, por si te lo piden.',
        print: 'Imprimir',
        newPupil: 'Nuevo estudiante',
        whose: 'Alguien dejó trabajo en esta pestaña. ¿Es tuyo?',
        carryOn: 'Es mío: continuar',
        askNewPupil: '¿Borrar este informe y empezar de nuevo?',
        yes: 'Sí',
        no: 'No',
      },

      course: {
        task: 'Responde cada comprobación y entrega tu informe.',
        shortened:
          'Tus frases son demasiado largas para guardarlas enteras, así que el curso solo conserva el principio de cada una.',
      },

      dice: {
        ask: (run, bust) =>
          `Has tirado ${count.times(run)} sin sacar ${a(bust)}. ¿Cómo de probable es que salga ${a(bust)} en la próxima tirada?`,
        more: 'Más probable de lo normal',
        same: 'Tan probable como siempre',
        less: 'Menos probable de lo normal',
        check: (run, next, bust) =>
          `Sam acaba de tirar ${count.times(run)} sin sacar ${a(bust)}. ¿Cuál es la probabilidad de que tampoco salga en las próximas ${count.rolls(next)}?`,
        why: 'Solo importan las tiradas que faltan, y sus probabilidades se multiplican.',
        countsPast: 'Eso cuenta las tiradas ya hechas. Ya pasaron, y los dados no las recuerdan.',
        oneRoll:
          'Esa es la probabilidad de una sola tirada. Todas las tiradas tienen que salir bien.',
        adds: 'Eso suma los riesgos. Las probabilidades de salvarse se multiplican.',
      },

      risk: {
        ask: 'Sin puntos guardados, ¿con qué total del turno deja de compensar otra tirada?',
        check: (times) =>
          `Imagina que los puntos de cada tirada se multiplican por ${number(times)}. ¿Con qué total del turno daría igual tirar otra vez?`,
        why: 'La ganancia media se multiplica por ese número, y el total que la equilibra también.',
        unchanged:
          'Esa es la respuesta con los puntos de siempre. Una ganancia mayor compensa un riesgo mayor.',
        adds: 'La ganancia se multiplica, así que el total que la equilibra también se multiplica.',
        divides: 'Con más ganancia compensa más tirar, así que conviene plantarse más tarde.',
      },

      turn: {
        ask: (threshold) =>
          `Tiras hasta tener ${number(threshold)} o más y te plantas. ¿En qué porcentaje de tus turnos no guardas nada?`,
        check: (threshold) =>
          `Plántate con ${number(threshold)} y cuenta solo los turnos en que guardas algo. ¿Cuánto guardas de media en ellos?`,
        why: 'Es la media de todos los turnos, dividida entre la proporción de los que guardan algo.',
        allTurns: 'Esa es la media de todos los turnos. Los que no guardan nada la bajan.',
        noOvershoot: 'Eso es lo mínimo que guardan. La última tirada suele pasarse.',
        multiplies: 'Quitar los ceros tiene que subir la media, no bajarla.',
      },

      duel: {
        ask: (first, second) =>
          `A se planta con ${number(first)} y B con ${number(second)}. Se turnan para empezar. ¿Qué porcentaje de partidas gana A?`,
        check: (wins, games) =>
          `Dos estrategias nuevas se turnan para empezar, y X gana ${number(wins)} de ${count.games(games)} contra Y. ¿Qué demuestra eso?`,
        better: 'Es muy probable que X sea mejor',
        equal: 'Son igual de buenas',
        tooFew: 'Son muy pocas partidas para saberlo',
        interval: (low, high) =>
          `El intervalo al ${roundPercent(0.95)} de X va del ${percent(low)} al ${percent(high)}.`,
        luck: 'Con tan pocas partidas, la pura suerte da a menudo una ventaja así.',
        notLuck: 'Con tantas partidas, la pura suerte casi nunca da una ventaja así.',
        unproved: 'Un resultado ajustado no demuestra que sean iguales.',
      },

      policy: {
        ask: (score, opponentScore) =>
          `Tienes ${number(score)} y tu rival tiene ${number(opponentScore)}. ¿Cuál es el primer total del turno con el que se planta el juego perfecto?`,
        never: 'Nunca se planta: tira hasta ganar',
        check: (score, opponentScore, total) =>
          `Tienes ${number(score)} y un total del turno de ${number(total)}, y tu rival tiene ${number(opponentScore)}. El juego perfecto tira. ¿Por qué?`,
        lastChance: 'Si te plantas, es probable que tu rival gane antes',
        gains: 'Otra tirada todavía gana puntos de media',
        notGains: 'Con ese total, una tirada pierde puntos de media.',
        streak: 'Una buena racha suele continuar',
        notStreak: 'Los dados no tienen memoria.',
        aim: '¿Qué intenta aumentar al máximo el juego perfecto?',
        winning: 'La probabilidad de ganar',
        points: 'Los puntos de cada turno',
        notPoints: 'Renuncia a puntos siempre que así sea más probable ganar.',
        margin: 'La diferencia con la que gana',
        notMargin: 'Ganar por un punto vale igual que cualquier otra victoria.',
        why: 'Juega por la probabilidad de ganar, no por los puntos.',
      },
    },
  };
});
