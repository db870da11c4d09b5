// French, model-translated.
import type { Phrases, Who } from '../../elements/dice/index.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('game', 'fr', ({ n, percent, list, plural }) => {
  const points = (count: number) => plural(count, { one: '# point', other: '# points' });
  const people = (count: number) => plural(count, { one: '# personne', other: '# personnes' });
  const has = ({ name, you }: Who) => (you ? 'Tu as' : `${name} a`);
  return {
    rtl: false,
    game: 'Le cochon',
    you: 'Toi',
    computer: 'Ordinateur',
    player: (number) => `Joueur ${n(number)}`,

    roll: 'Lancer',
    hold: 'Garder',
    undo: 'Annuler',
    skip: 'Passer',
    newGame: 'Nouvelle partie',
    resetWins: 'Effacer les victoires',
    face: (face) => `Résultat\u00a0: ${n(face)}`,
    car: people,
    wins: 'Victoires',
    best: 'Record',
    askNewGame: 'Abandonner cette partie\u00a0?',
    askResetWins: 'Remettre tes victoires à 0\u00a0?',
    yes: 'Oui',
    no: 'Non',

    goal: (target) => `Le premier à ${n(target)} gagne.`,
    turn: ({ name, you }) => `À ${you ? 'toi' : name} de jouer.`,
    rollFor: ({ name }) => `Lance pour ${name}.`,
    enterRoll: 'Touche le nombre obtenu.',
    enterCar: 'Combien dans la prochaine voiture\u00a0?',
    secondDie: 'Maintenant, le second dé.',
    rolled: (who, dice) => `${has(who)} fait ${list(dice.map(n))}.`,
    saw: (who, count) => `${has(who)} vu ${count > 1 ? people(count) : 'un conducteur seul'}.`,
    turnTotal: (total) => `Total du tour\u00a0: ${n(total)}.`,
    lost: (total) => (total ? `Perte de ${points(total)}.` : 'Aucun point.'),
    wiped: (total) => `Perte de ${points(total)}\u00a0: retour à 0.`,
    banked: (who, total, score) => `${has(who)} gardé ${n(total)}. Score\u00a0: ${n(score)}.`,
    won: (who, score) => `${has(who)} gagné avec ${points(score)}\u00a0!`,
    restarted: 'L’autre page a lancé une nouvelle partie.',
    scores: 'Scores',
    scoreOf: (who, score) => `${who.name}\u00a0: ${n(score)}.`,
    reviewIsReady: 'Le bilan est juste avant Nouvelle partie.',
    lastTurn: ({ name, you }, rolls) =>
      `${you ? 'Ton dernier tour' : `Dernier tour (${name})`}\u00a0: ${rolls}.`,

    solving: 'Calcul des probabilités',
    notLoaded:
      'Une partie du jeu n’a pas pu être chargée. Vérifie ta connexion ou recharge la page.',
    waits: (who) => `${who.name} attend le chargement.`,
    chance: ({ name, you }) => (you ? 'Tes chances de gagner' : `Chances de gagner pour ${name}`),
    moveByMove: (from, to) => `Coup par coup, de ${from} à ${to}.`,
    luck: (dice, choices) => `Part des dés\u00a0: ${dice}. Part des choix\u00a0: ${choices}.`,
    slip: (who, own, rival, total, rolled, cost) =>
      `${has(who)} ${rolled ? 'relancé avec' : 'gardé'} ${n(total)}, à ${n(own)} contre ${n(rival)}. ` +
      `${rolled ? 'Garder' : 'Lancer'} donnait ${percent(cost)} de plus.`,
    noSlips: 'Aucun choix coûteux.',

    askWin: (face) => `${n(face)} fait gagner la partie. C’est bien ça\u00a0?`,
    turnTotalLabel: 'Total du tour',
    tookBack: (dice) => `Annulé\u00a0: ${list(dice.map(n))}.`,
    tookBackHold: 'Les points gardés sont remis en jeu.',
    unsaved: 'Rien n’est enregistré sur cet appareil.',
    tooLong: 'Cette partie est trop longue pour être enregistrée. Tu peux continuer.',
    startsInTurn: 'Chacun commence à son tour.',
    fromDice: (change) => `Part des dés\u00a0: ${change}.`,
    fromChoicesOf: ({ name, you }, change) =>
      `${you ? 'Part de tes choix' : `Part des choix de ${name}`}\u00a0: ${change}.`,
    wholeTurn: (cost) => `Ce tour a coûté ${percent(cost)} en tout.`,
    aboutTheSame: (total) => `À ${n(total)}, lancer et garder se valaient presque.`,
    holdThere: (total) => `Là, il faut garder à ${n(total)}.`,
    extremes: (lowest, highest) => `Au plus bas\u00a0: ${lowest}. Au plus haut\u00a0: ${highest}.`,
    quiz: 'Lancer ou garder\u00a0? Choisis, puis vois si c’était le mieux.',
    wasBest: (rolled, total) =>
      `Oui\u00a0! À ${n(total)}, le mieux était de ${rolled ? 'lancer' : 'garder'}.`,
    wasWorse: (rolled, total, cost) =>
      `À ${n(total)}, ${rolled ? 'garder' : 'lancer'} valait ${percent(cost)} de plus.`,
    menu: {
      options: 'Options',
      opponent: 'Adversaire',
      chances: 'Avec tes chances de gagner, si tu joues parfaitement.',
      rivals: {
        timid: 'Timide',
        reckless: 'Téméraire',
        steady: 'Régulier',
        cunning: 'Rusé',
        perfect: 'Parfait',
        other: 'Autre',
      },
      noComputer: 'Sans ordinateur',
      friends: 'Amis',
      yourName: 'Ton prénom',
      friendsName: 'Nom de l’ami',
      add: 'Ajouter',
      remove: (name) => `Retirer ${name}`,
      badName: (most) =>
        `On joue jusqu’à ${n(most)}, et personne ne peut s’appeler «\u00a0computer\u00a0».`,
      game: 'Jeu',
      variants: {
        'one-die': 'Un dé',
        'two-dice': 'Deux dés',
        'big-pig': 'Gros cochon',
        piglet: 'Porcelet : pièce',
        carpool: 'Voitures',
      },
      target: 'Objectif',
      badTarget: (most) => `L’objectif doit être un nombre entier de ${n(1)} à ${n(most)}.`,
      starter: 'Qui commence',
      starters: { first: 'Le premier', rotate: 'À tour de rôle' },
      realDice: 'Vrais dés',
      coach: 'Coach',
      coaches: { off: 'Non', review: 'Bilan', quiz: 'Quiz', live: 'En direct' },
      noCoach: 'Le coach demande deux joueurs et un objectif pas trop élevé.',
      noPerfect: (most) =>
        `Le jeu parfait va jusqu’à un objectif de ${n(most)}. Au-delà, l’adversaire suit simplement ton rythme.`,
      speed: 'Vitesse',
      speeds: { slow: 'Lente', normal: 'Normale', fast: 'Rapide' },
      sound: 'Son',
      language: 'Langue',
      statistics: 'Tes statistiques',
      games: 'Parties',
      streak: 'Série en cours',
      longestStreak: 'Meilleure série',
      bestTurn: 'Meilleur tour',
      holdsAt: (total) => `Garde à ${n(total)}`,
      winsAgainst: (rival) => `Victoires contre ${rival}`,
      outOf: (wins, games) => `${n(wins)} sur ${n(games)}`,
    },
    help: 'Comment jouer',
    rules: {
      'one-die':
        'Lance autant de fois que tu l’oses. Chaque lancer s’ajoute au total du tour, mais un 1 te le fait perdre et termine ton tour.',
      'two-dice':
        'Lance autant de fois que tu l’oses. Les deux dés s’ajoutent au total du tour, mais un 1 te le fait perdre et termine ton tour. Un double 1 efface aussi ton score.',
      carpool:
        'Observe la voie de covoiturage. Les occupants de chaque voiture s’ajoutent au total du tour, mais un conducteur seul vaut 1\u00a0: tu perds ce total et ton tour se termine.',
    },
    withBust: {
      'one-die': (bust) =>
        `Lance autant de fois que tu l’oses. Chaque lancer s’ajoute au total du tour, mais un ${n(bust)} te le fait perdre et termine ton tour.`,
      'two-dice': (bust) =>
        `Lance autant de fois que tu l’oses. Les deux dés s’ajoutent au total du tour, mais un ${n(bust)} te le fait perdre et termine ton tour. Un double ${n(bust)} efface aussi ton score.`,
      'big-pig': (bust) =>
        `Lance autant de fois que tu l’oses. Les deux dés s’ajoutent au total du tour, mais un seul ${n(bust)} te le fait perdre et termine ton tour. Un double ${n(bust)} ajoute 25, et tout autre double compte deux fois sa somme.`,
      oneScores: 'Le 1 compte comme les autres nombres.',
      tipHold: (total, risk, bust) =>
        `Garde vers ${n(total)}. Le risque de tout perdre sur un ${n(bust)} est de ${percent(risk)}\u00a0: au-delà, un lancer perd en moyenne plus qu’il ne gagne.`,
      tipDue: (bust) =>
        `Un ${n(bust)} n’est jamais «\u00a0dû\u00a0»\u00a0: les chances sont les mêmes à chaque fois.`,
    },
    coin: {
      side: (heads) => (heads ? 'Face' : 'Pile'),
      flipped: (who, heads) =>
        `${who.you ? 'Tu as' : `${who.name} a`} fait ${heads ? 'face' : 'pile'}.`,
      enter: 'Touche le côté qui sort.',
      rules:
        'Lance la pièce autant de fois que tu l’oses. Face ajoute 1 au total du tour, mais pile te le fait perdre et termine ton tour.',
      tipHold: (total) =>
        `Garde vers ${n(total)}. Au-delà, un lancer ne gagne en moyenne pas plus qu’il ne perd.`,
      tipDue: 'Pile n’est jamais «\u00a0dû\u00a0»\u00a0: les chances sont les mêmes à chaque fois.',
    },

    banking: (target) =>
      `Après un lancer, Garder ajoute ce total à ton score et termine ton tour. Dès que tu atteins ${n(target)}, tu gagnes.`,
    faces: (faces) => `Les probabilités viennent de ces faces\u00a0: ${list(faces.map(n))}.`,
    starts: ({ name, you }) => (you ? 'Tu commences toujours.' : `${name} commence toujours.`),
    holdsAt: (name, total) => `${name} s’arrête à ${n(total)}, quels que soient les scores.`,
    holdsAfter: (name, rolls) =>
      `${name} s’arrête après ${plural(rolls, { one: '# lancer', other: '# lancers' })}, quels que soient les scores.`,
    keepsPace: (name) => `${name} risque plus en cas de retard, et tout en fin de partie.`,
    playsBest: (name) => `${name} joue parfaitement contre l’adversaire le mieux placé.`,
    playsCustom: (name) => `${name} suit la stratégie propre à cette page.`,
    controls: 'Touche un bouton, clique dessus, ou utilise Tab et Entrée.',
    manualControls:
      'Saisis chaque nombre obtenu, y compris pour les ordinateurs. Annuler retire le dernier.',
    tips: 'Conseils',
    tipHold: (total, risk) =>
      `Arrête-toi vers ${n(total)}. Le risque d’un 1 est de ${percent(risk)}\u00a0: au-delà, un lancer fait perdre en moyenne plus qu’il ne rapporte.`,
    tipWipe: 'Arrête-toi plus tôt quand ton score est élevé.',
    tipBehind: 'Risque plus si tu es loin derrière, ou si un adversaire est près de gagner.',
    tipFinish: 'Ne t’arrête pas juste avant le but.',
    tipDue: 'Un 1 n’est jamais «\u00a0en retard\u00a0»\u00a0: le risque est le même à chaque fois.',
    history:
      'John Scarne a décrit ce jeu en 1945. Todd Neller et Clifton Presser en ont calculé la stratégie optimale.',
  };
});
