// French, model-translated.
import type { Phrases } from '../../elements/lab/index.js';
import { numbersFor } from '../../core/language/numbers.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('lab', 'fr', ({ tag }) => {
  const { number, counted, decimal, percent, roundPercent } = numbersFor(tag);
  const counter = (noun: string) => (many: number) =>
    counted(many, { one: `# ${noun}`, other: `# ${noun}s` });
  const count = {
    rolls: counter('lancer'),
    turns: counter('tour'),
    games: counter('partie'),
    numbers: counter('nombre'),
  };
  const points = (mean: number) =>
    `${decimal(mean)} ${counted(mean, { one: 'point', other: 'points' })}`;
  const span = (first: number, last: number) =>
    first === last ? number(first) : `${number(first)} à ${number(last)}`;
  const list = (faces: number[]) => faces.map(number).join(', ');
  const tails = 'pile';
  const a = (bust: string) => (bust === tails ? bust : `un ${bust}`);
  return {
    rtl: false,
    lab: 'Labo du cochon',
    figure: 'Un graphique sur le jeu du cochon',
    unsaved: 'Rien n’est enregistré sur cet appareil.',
    activities: 'Activités',
    bust: { single: (face) => `${number(face)} isolé`, tails },
    rules: {
      dice: {
        'one-die': 'Un dé',
        'two-dice': 'Deux dés',
        'big-pig': 'Gros cochon',
        piglet: 'Une pièce',
      },
      game: (dice, faces, target) =>
        `${dice}${faces ? ` avec les faces ${list(faces)}` : ''}. Le premier à ${number(target)} gagne.`,
      turn: (bust) =>
        `Les lancers s’ajoutent au total du tour, et garder l’ajoute à ton score. Faire ${a(bust)} te le fait perdre et termine ton tour.`,
      wipe: (face) => `Un double ${number(face)} te fait aussi perdre les points gardés.`,
      doubles: (face) =>
        `Un double ${number(face)} rapporte ${number(25)}, et tout autre double deux fois sa somme.`,
      coin: `Face vaut ${number(1)} et pile vaut ${number(0)}.`,
    },

    measured: 'Expérience',
    exact: 'Exact',
    unknown: '–',
    reset: 'Recommencer',
    working: 'Calcul…',
    stop: 'Arrêter',
    stopped: 'Arrêté avant d’avoir la réponse exacte.',
    interrupted: 'La simulation a été arrêtée avant la fin. Voici les résultats déjà obtenus.',
    queued: 'Ta prochaine simulation commencera après celle-ci.',
    resume: 'Calculer',
    refused: (reason) => `Calcul impossible\u00a0: ${reason}.`,
    slider: (label) => `${label}, curseur`,
    between: (min, max) => `Utilise un nombre entier de ${span(min, max)}.`,

    chart: {
      level: (name, value) => `${name}\u00a0: ${value} partout.`,
      range: (name, low, lowAt, high, highAt) =>
        `${name}\u00a0: minimum ${low} à ${lowAt}, maximum ${high} à ${highAt}.`,
    },
    table: 'Tableau',
    download: 'Télécharger le CSV',
    copy: 'Copier',
    of: (action, title) => `${action}\u00a0: ${title}`,
    copied: 'Copié. Colle-le dans un tableur.',
    copyByHand: 'Sélectionné. Copie-le avec Ctrl+C, puis colle-le dans un tableur.',
    low: (name) => `${name}\u00a0: borne inférieure`,
    high: (name) => `${name}\u00a0: borne supérieure`,
    yesOrNo: (value) => (value ? 'Oui' : 'Non'),
    tooLarge: (most) =>
      `La copie est limitée à ${number(most)} cellules. Utilise «\u00a0Télécharger le CSV\u00a0».`,
    previous: 'Précédent',
    next: 'Suivant',
    rows: (first, last, all) => `Lignes ${span(first, last)} sur ${number(all)}`,

    strategy: {
      kinds: {
        holdsAt: 'Garder à N points',
        holdsAfter: 'Garder après N lancers',
        keepsPace: 'Suivre le rythme',
        playsBest: 'Jeu parfait',
      },
      count: { points: 'Points', rolls: 'Lancers' },
      titles: {
        holdsAt: (total) => `Garder à ${number(total)}`,
        holdsAfter: (rolls) => `Garder après ${count.rolls(rolls)}`,
      },
    },

    dice: {
      tab: 'Dés',
      question: (bust) => `À force d’attendre, a-t-on plus de chances de faire ${a(bust)}\u00a0?`,
      prompt: (bust) =>
        `Après une longue série sans ${bust}, est-il plus probable de faire ${a(bust)}\u00a0? Lance pour voir.`,
      roll: (times) => (times > 1 ? `Lancer ${number(times)} fois` : 'Lancer une fois'),
      rolled: (faces) => `Résultat\u00a0: ${faces}.`,
      anyRoll: (bust) => `Lancers donnant ${a(bust)}`,
      afterRun: (run, bust) => `Après au moins ${count.rolls(run)} sans ${bust}`,
      unrolled: 'Aucun lancer pour l’instant.',
      noRun: (rolls, run, bust) =>
        `${count.rolls(rolls)} pour l’instant. Continue jusqu’à ce qu’un lancer suive une série de ${count.rolls(run)} sans ${bust}.`,
      found: (rolls, run, cases, share, bust) =>
        `Sur ${count.rolls(rolls)}, ${counted(cases, { one: '# suivait', other: '# suivaient' })} une série d’au moins ${count.rolls(run)} sans ${bust}, et ${percent(share)} de ces lancers ont donné ${a(bust)}.`,
      noMemory: (chance) =>
        `La probabilité est de ${percent(chance)} à chaque fois\u00a0: les dés n’ont pas de mémoire.`,
      facesTitle: 'Fréquence de chaque face',
      face: 'Face',
      shareOfDice: 'Part des dés lancés',
      count: 'Effectif',
      runsTitle: (bust) => `Fréquence des lancers suivants donnant ${a(bust)}`,
      run: (fewest, bust) => `Lancers de suite sans ${bust} (vus au moins ${number(fewest)} fois)`,
      busts: (bust) => `Lancers suivants donnant ${a(bust)}`,
      shareOfBusts: (bust) => `Part des lancers suivants donnant ${a(bust)}`,
      cases: 'Apparitions de cette série',
    },

    own: {
      series: 'Tes lancers',
      open: 'Utiliser tes lancers',
      label: 'Tape ou colle de vrais lancers, dans l’ordre.',
      pairs: 'Chaque paire de nombres est un lancer.',
      coin: `Utilise ${number(1)} pour face et ${number(0)} pour pile.`,
      use: 'Compter ces lancers',
      useMarked: 'Compter les cases marquées',
      show: 'Voir tes lancers',
      look: 'Vérifie le tableau. Coche les lignes et les colonnes qui contiennent des lancers, puis compte-les.',
      askClear: (rolls) => `Effacer tes lancers comptés (${number(rolls)})\u00a0?`,

      tickColumns: 'Quelles colonnes contiennent les lancers\u00a0? Coche-les.',
      total: (rolls) => `Cela fait ${count.rolls(rolls)}.`,
      undo: 'Annuler',
      oneRun: 'Une série de lancers, c’est',
      runs: {
        row: 'Chaque ligne',
        column: 'Chaque colonne',
        all: 'Tout le tableau, ligne par ligne',
      },
      isTally: 'C’est un tableau d’effectifs\u00a0: chaque face et son nombre de sorties',
      read: (rolls) => `${counted(rolls, { one: '# lancer lu', other: '# lancers lus' })}.`,
      added: 'Ils ont été ajoutés à tes lancers précédents.',
      noOrder:
        'Un tableau d’effectifs n’a pas d’ordre\u00a0: il ne compte que dans le graphique des faces.',
      empty: 'Il n’y a pas encore de lancers ici. Tapes-en, par exemple 4 2 6 1 3.',
      tooMany: (limit) => `Cela fait plus de ${count.rolls(limit)}. Colles-en moins.`,
      unpaired: (dice) =>
        `Chaque lancer a deux dés, mais il y a ${count.numbers(dice)}. Il y en a un en trop ou en moins.`,
      badTally:
        'Un tableau d’effectifs doit avoir deux colonnes ou deux lignes\u00a0: les faces et leurs effectifs.',
      notAFace: (value, row, place, faces) =>
        `«\u00a0${value}\u00a0» (ligne ${number(row)}, valeur ${number(place)}) n’est pas une face. Les faces sont ${list(faces)}, avec un espace ou une virgule entre les lancers.`,
      table: 'Le tableau collé',
      row: (row) => `Ligne ${number(row)}`,
      column: (column) => `Colonne ${number(column)}`,
      more: 'Le reste du tableau n’est pas affiché.',
    },

    risk: {
      tab: 'Risque',
      question: 'Un lancer de plus vaut-il le coup\u00a0?',
      prompt: (bust) =>
        `Plus tu as de points, plus tu en perds en faisant ${a(bust)}. Change le total du tour pour trouver où ça bascule.`,
      turnTotal: 'Total du tour',
      banked: 'Points gardés',
      tryIt: (times) => (times > 1 ? `Essayer ${number(times)} fois` : 'Essayer une fois'),
      gain: 'Gain moyen',
      loss: 'Perte moyenne',
      found: (total, gain, loss, lead) =>
        `Avec ${number(total)} en jeu dans ce tour, un lancer de plus fait gagner ${points(gain)} en moyenne et en fait perdre ${decimal(loss)}. ` +
        (lead > 0
          ? 'Ça vaut le coup.'
          : lead < 0
            ? 'Ça ne vaut pas le coup.'
            : 'Ça revient au même.'),
      best: (first, last, mean) =>
        (first === last
          ? `Garder à ${number(first)} rapporte le plus`
          : last === first + 1
            ? `Garder à ${number(first)} ou à ${number(last)} donne le même maximum`
            : `Garder entre ${number(first)} et ${number(last)} donne le même maximum`) +
        `\u00a0: ${points(mean)} par tour.`,
      tries: (tries) => `Tu as essayé ${number(tries)} fois.`,

      trySeveral: 'Essaie plusieurs totaux du tour, et cherche où la perte dépasse le gain.',
      rollTitle: 'Gain et perte d’un lancer de plus',
      points: 'Points',
      yours: 'Ton total du tour',
      even: (total) => `Équilibre à ${number(total)}`,
      thresholdTitle: 'Points par tour selon le seuil d’arrêt',
      threshold: 'Garder à',
      mean: 'Moyenne des points par tour',
      peak: (first, last) => `Meilleur\u00a0: ${span(first, last)}`,
    },

    turn: {
      tab: 'Tour',
      question: 'Que rapporte un tour\u00a0?',
      prompt: 'Choisis quand t’arrêter, puis rejoue encore et encore le premier tour d’une partie.',
      strategy: 'Stratégie',
      play: (times) => `Jouer ${count.turns(times)}`,
      nothing: 'Tours sans rien garder',
      mean: 'Moyenne des points par tour',
      exactly: (name, nothing, mean) =>
        `«\u00a0${name}\u00a0» ne rapporte rien dans ${percent(nothing)} des cas, et rapporte ${points(mean)} en moyenne.`,
      found: (turns, nothing) =>
        `Tours sans rien garder\u00a0: ${number(nothing)} sur ${number(turns)}.`,
      title: 'Points gardés en un tour',
      points: 'Points gardés',
      share: 'Part des tours',
      count: 'Tours',
    },

    duel: {
      tab: 'Duel',
      question: 'Quelle stratégie gagne\u00a0?',
      prompt: `On dit souvent que le mieux est de garder à ${number(21)}. Vérifie-le, ou compare deux autres stratégies. Elles commencent à tour de rôle.`,
      a: 'Joueur A',
      b: 'Joueur B',
      play: (times) => `Jouer ${count.games(times)}`,
      first: 'A gagne s’il commence',
      second: 'A gagne si B commence',
      overall: 'A gagne au total',
      advantage: 'Avantage de commencer',
      exactly: (a, b, first, second) =>
        `A («\u00a0${a}\u00a0») bat B («\u00a0${b}\u00a0») dans ${percent(first)} des cas s’il commence, et ${percent(second)} sinon.`,
      verdict: (lead) =>
        lead ? `${lead > 0 ? 'A' : 'B'} est la meilleure stratégie.` : 'Elles se valent.',
      found: (games, share, low, high) =>
        `Sur ${count.games(games)}, A en a gagné ${percent(share)}, avec un intervalle à ${roundPercent(0.95)} allant de ${percent(low)} à ${percent(high)}.`,
      raceTitle: 'Part des victoires de A au fil des parties',
      games: 'Parties jouées',
      wins: 'Parties gagnées par A',
      interval: `Intervalle à ${roundPercent(0.95)}`,
      sweep: 'Tester chaque seuil',
      sweepTitle: (b) => `Chaque seuil contre «\u00a0${b}\u00a0»`,
      sweepHint:
        'Un seuil est le total du tour auquel A garde. Lequel réussit le mieux contre B\u00a0? Devine, puis appuie sur «\u00a0Tester chaque seuil\u00a0».',
      slowSweep: 'Avec ces règles, cela peut prendre plusieurs minutes. Tu peux arrêter le calcul.',
      players: (a, b) => `A\u00a0: ${a}. B\u00a0: ${b}`,
      threshold: 'A garde à',
      chance: 'Probabilité exacte que A gagne',
      starts: 'A commence',
      follows: 'B commence',
      peak: (threshold) => `Meilleur\u00a0: ${number(threshold)}`,
      best: (threshold, chance) =>
        `De tous les seuils, ${number(threshold)} réussit le mieux contre B\u00a0: ${percent(chance)} au total.`,
    },

    policy: {
      tab: 'Jeu parfait',
      question: 'Qu’est-ce que le jeu parfait\u00a0?',
      prompt:
        'Le meilleur moment pour s’arrêter dépend des deux scores. Choisis un point sur la carte pour voir pourquoi.',
      score: 'Ton score',
      you: 'Toi',
      opponent: 'Adversaire',
      opponentScore: 'Score adverse',
      play: (times) => `Jouer ${count.games(times)} d’ici`,
      firstHold: 'Plus petit total du tour auquel il garde ici',
      findOdd: 'Trouver une surprise',
      noOdd: 'Avec ces règles, le jeu parfait ne lance jamais entre deux totaux auxquels il garde.',
      chance: 'Tes chances de gagner à partir d’ici',
      found: (score, opponentScore, chance) =>
        `À ${number(score)} contre ${number(opponentScore)}, si c’est à toi de jouer, tu gagnes dans ${percent(chance)} des cas.`,
      plan: (stretches) =>
        stretches.some(({ holds }) => holds)
          ? `Le jeu parfait ${stretches.map(({ holds, first, last }) => `${holds ? 'garde' : 'lance'} ${first === last ? 'à' : 'de'} ${span(first, last)}`).join(', ')}.`
          : 'Ici, le jeu parfait ne garde jamais\u00a0: il lance pour gagner.',
      odd: 'Surprise\u00a0: il relance au-dessus d’un total auquel il garde.',
      tally: (games, wins) => `Tu as gagné ${count.games(wins)} sur ${number(games)}.`,
      mapTitle: 'Premier total du tour auquel le jeu parfait garde',
      mapHelp: 'Carte des scores. Les flèches déplacent le point choisi, de dix en dix avec Maj.',
      band: (from, below) =>
        !below
          ? `${number(from ?? 1)}+`
          : from
            ? `${number(from)}–${number(below - 1)}`
            : `Moins de ${number(below)}`,
      never: 'Ne garde jamais',
      against: (score) => `Contre ${number(score)}`,
      movesTitle: (score, opponentScore) =>
        `Lancer ou garder à ${number(score)} contre ${number(opponentScore)}`,
      turnTotal: 'Total du tour',
      winChance: 'Tes chances de gagner',
      roll: 'Lancer',
      hold: 'Garder',
      holdIsBest: 'Mieux vaut garder',
    },

    young: {
      rules: (bust) =>
        `Chaque lancer ajoute des points. Arrête-toi pour les garder. Si tu fais ${a(bust)}, tu les perds.`,
      chances: {
        impossible: 'Impossible',
        unlikely: 'Peu probable',
        even: 'Une chance sur deux',
        likely: 'Probable',
        certain: 'Certain',
      },
      outOf: (ways, all) => `${number(ways)} sur ${number(all)}`,
      roll: (times) => (times > 1 ? `Lancer ${number(times)} fois` : 'Lancer une fois'),
      place: 'À ton avis\u00a0? Choisis.',
      experiment: 'Maintenant, essaie plein de fois.',
      sentence: 'Qu’as-tu vu\u00a0?',
      full: 'Les piles sont pleines. Recommence pour lancer encore.',
      dice: {
        question: 'Qu’est-ce qui sort\u00a0?',
        prompt: () => 'Lance, et regarde les piles grandir.',
        title: () => 'Tes lancers',
        found: (rolls, busts, bust) =>
          `Lancers\u00a0: ${number(rolls)}. Lancers avec ${a(bust)}\u00a0: ${number(busts)}.`,
        ask: (bust) => `Tu lances une fois. Faire ${a(bust)}, c’est…`,
        check: (run, bust) =>
          `Sam lance ${number(run)} fois sans faire ${a(bust)}. Quelles sont ses chances de faire ${a(bust)} maintenant\u00a0?`,
        why: () => 'Chaque lancer repart de zéro. Ce qui s’est passé avant n’y change rien.',
      },
      risk: {
        question: () => 'Relancer ou s’arrêter\u00a0?',
        prompt: (total) =>
          `Tu as ${number(total)} points. Regarde ce qu’un lancer de plus peut faire.`,
        title: 'Ce qui s’est passé ensuite',
        more: 'Plus de points',
        lost: 'Tout perdu',
        ask: (total) => `Tu as ${number(total)} points. Tu relances. En gagner plus, c’est…`,
        check: (total, gain, bust) =>
          `Tu as ${number(total)} points. Tu en gagnes ${number(gain)} de plus. Puis tu fais ${a(bust)}. Combien de points as-tu maintenant\u00a0?`,
        why: (bust) => `Faire ${a(bust)} emporte tous les points de ton tour.`,
      },
      turn: {
        question: 'Jusqu’où iras-tu\u00a0?',
        prompt: (rolls) => `À chaque tour, tu lances ${number(rolls)} fois, puis tu t’arrêtes.`,
        roll: (turns) => `Lancer ${count.turns(turns)}`,
        title: 'Tes tours',
        kept: 'Tours avec points',
        about: (turns) => `Environ ${number(turns)}`,
        ask: (rolls, turns) =>
          `Tu lances ${number(rolls)} fois, puis tu t’arrêtes. Sur ${number(turns)} tours, combien gardent des points\u00a0?`,
        check: (gains) =>
          `Tes lancers rapportent ${gains} points. Puis tu t’arrêtes. Combien de points gardes-tu\u00a0?`,
        why: () => 'Quand tu t’arrêtes, tu gardes la somme de tous tes lancers.',
      },
    },
    lesson: {
      steps: { predict: 'Prévois', test: 'Teste', check: 'Vérifie', explain: 'Explique' },
      prediction: 'Ta prévision',
      save: 'Valider ma prévision',
      change: 'Changer ma prévision',
      chooseFirst: 'Choisis d’abord une réponse.',
      place: 'Place ta marque sur la ligne.',
      experiment: 'Expérimente, puis demande la réponse.',
      more: 'Expérimenter encore',
      back: 'Retour à la question',
      reveal: 'Voir la réponse',
      answer: 'La réponse',
      submit: 'Vérifier',
      firstCounts: 'C’est ta première réponse qui compte.',
      start: {
        title: 'Qui es-tu ?',
        start: 'Commencer',
        noName: 'Travail sans nom',
        orCarryOn: 'Ou reprends ton travail :',
        isItYours: (name) => `${name} a déjà un travail ici. Est-ce le tien ?`,
        another: (name) => `Je m’appelle aussi ${name}`,
        remove: 'Professeur : effacer le travail de tous',
        askRemove: 'Effacer de cet appareil le travail de tous les élèves ? C’est définitif.',
      },
      right: 'Juste',
      wrong: 'Faux',
      rightWas: (text) => `La bonne réponse\u00a0: ${text}`,
      sentence: 'En une phrase, qu’as-tu découvert\u00a0?',
      next: 'Suivant',

      report: {
        tab: 'Bilan',
        title: 'Ton bilan',
        name: 'Ton nom',
        activity: 'Activité',
        sentence: 'Ta phrase',
        notYet: 'Pas encore',
        score: (right, all) => `Bonnes réponses\u00a0: ${number(right)} sur ${number(all)}.`,

        question: 'Question',
        first: 'Première prévision',
        checkQuestion: 'Question de vérification',
        chosen: 'Ton choix',
        correct: 'Le bon choix',
        handIn: 'Rendre',
        nameFirst: 'Écris d’abord ton nom, pour que ton prof sache à qui c’est.',
        giveCode:
          'Montre ce code à la caméra de ton professeur. Tu peux aussi le copier ou l’envoyer en fichier.',
        yourCode: 'Ton code',
        copyCode: 'Copier le code',
        asText: 'Le code en texte',
        part: (at, all) => `Partie ${number(at)} sur ${number(all)}. Ne bouge pas.`,
        nextPart: 'Partie suivante',
        saveCode: 'Enregistrer en fichier',
        copied: 'Copié.',
        copyByHand: 'Sélectionné. Copie-le avec Ctrl+C.',
        unanswered: (left) => `Vérifications sans réponse\u00a0: ${number(left)}.`,
        askHandIn:
          'Le cours peut verrouiller ton travail une fois rendu. Le rendre maintenant\u00a0?',
        handedIn: 'Rendu. Ce code est une copie de ton rapport, si ton professeur la demande.',
        print: 'Imprimer',
        newPupil: 'Nouvel élève',
        whose: 'Un travail est resté dans cet onglet. Est-ce le tien\u00a0?',
        carryOn: 'C’est le mien\u00a0: continuer',
        askNewPupil: 'Effacer ce bilan et recommencer\u00a0?',
        yes: 'Oui',
        no: 'Non',
      },

      course: {
        task: 'Réponds à chaque vérification, puis rends ton bilan.',
        shortened:
          'Tes phrases sont trop longues pour être enregistrées en entier\u00a0: le cours ne conserve que le début de chacune.',
      },

      dice: {
        ask: (run, bust) =>
          `Tu as lancé ${number(run)} fois sans faire ${a(bust)}. Quelles sont les chances de faire ${a(bust)} au prochain lancer\u00a0?`,
        more: 'Plus grandes que d’habitude',
        same: 'Les mêmes que d’habitude',
        less: 'Plus petites que d’habitude',
        check: (run, next, bust) =>
          `Sam vient de lancer ${number(run)} fois sans faire ${a(bust)}. Quelle est la probabilité que les ${count.rolls(next)} suivants soient aussi sans ${bust}\u00a0?`,
        why: 'Seuls les lancers à venir comptent, et leurs probabilités se multiplient.',
        countsPast:
          'Cela compte les lancers déjà faits. Ils sont passés, et les dés ne s’en souviennent pas.',
        oneRoll: 'C’est la probabilité pour un seul lancer. Tous les lancers doivent réussir.',
        adds: 'Cela additionne les risques. Les probabilités de réussir se multiplient.',
      },

      risk: {
        ask: 'Sans points gardés, à quel total du tour un lancer de plus ne vaut-il plus le coup\u00a0?',
        check: (times) =>
          `Imagine que chaque lancer rapporte ${number(times)} fois plus de points. À quel total du tour le gain et la perte d’un lancer de plus s’équilibreraient-ils\u00a0?`,
        why: 'Le gain moyen est multiplié d’autant, donc le total qui l’équilibre aussi.',
        unchanged:
          'C’est la réponse pour les points habituels. Un gain plus grand vaut un risque plus grand.',
        adds: 'Le gain est multiplié, donc le total qui l’équilibre est multiplié aussi.',
        divides:
          'Un gain plus grand rend le lancer plus intéressant\u00a0: il faut donc s’arrêter plus tard.',
      },

      turn: {
        ask: (threshold) =>
          `Tu lances jusqu’à avoir au moins ${number(threshold)}, puis tu gardes. Quel pourcentage de tes tours ne rapporte rien\u00a0?`,
        check: (threshold) =>
          `Garde à ${number(threshold)} et ne compte que les tours qui rapportent des points. Combien rapportent-ils en moyenne\u00a0?`,
        why: 'C’est la moyenne de tous les tours, divisée par la part de ceux qui rapportent des points.',
        allTurns:
          'C’est la moyenne de tous les tours. Ceux qui ne rapportent rien la font baisser.',
        noOvershoot: 'C’est le minimum qu’ils rapportent. Le dernier lancer le dépasse souvent.',
        multiplies: 'Enlever les zéros doit faire monter la moyenne, pas la faire baisser.',
      },

      duel: {
        ask: (first, second) =>
          `A garde à ${number(first)} et B à ${number(second)}. Ils commencent à tour de rôle. Quel pourcentage des parties A gagne-t-il\u00a0?`,
        check: (wins, games) =>
          `Deux nouvelles stratégies commencent à tour de rôle, et X gagne ${count.games(wins)} sur ${number(games)} contre Y. Qu’est-ce que cela montre\u00a0?`,
        better: 'X est très probablement meilleure',
        equal: 'Elles se valent',
        tooFew: 'Il y a trop peu de parties pour savoir',
        interval: (low, high) =>
          `L’intervalle à ${roundPercent(0.95)} de X va de ${percent(low)} à ${percent(high)}.`,
        luck: 'Avec si peu de parties, le hasard seul donne souvent une telle avance.',
        notLuck: 'Avec autant de parties, le hasard seul ne donne presque jamais une telle avance.',
        unproved: 'Un résultat serré ne prouve pas qu’elles se valent.',
      },

      policy: {
        ask: (score, opponentScore) =>
          `Tu as ${number(score)} et ton adversaire a ${number(opponentScore)}. Quel est le premier total du tour auquel le jeu parfait garde\u00a0?`,
        never: 'Il ne garde jamais\u00a0: il lance pour gagner',
        check: (score, opponentScore, total) =>
          `Tu as ${number(score)} et un total du tour de ${number(total)}, et ton adversaire a ${number(opponentScore)}. Le jeu parfait lance. Pourquoi\u00a0?`,
        lastChance: 'Si tu gardes, ton adversaire gagnera probablement avant toi',
        gains: 'Un lancer de plus rapporte encore des points en moyenne',
        notGains: 'À ce total, un lancer fait perdre des points en moyenne.',
        streak: 'Une bonne série a des chances de continuer',
        notStreak: 'Les dés n’ont pas de mémoire.',
        aim: 'Que cherche à augmenter au maximum le jeu parfait\u00a0?',
        winning: 'Les chances de gagner',
        points: 'Les points de chaque tour',
        notPoints: 'Il renonce à des points dès que cela rend la victoire plus probable.',
        margin: 'L’écart à l’arrivée',
        notMargin: 'Une victoire d’un point compte autant qu’une autre.',
        why: 'Il joue pour les chances de gagner, pas pour les points.',
      },
    },
  };
});
