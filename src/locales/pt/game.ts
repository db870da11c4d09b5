// Portuguese, as written in Brazil, model-translated.
import type { Phrases } from '../../elements/dice/index.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('game', 'pt', ({ n, percent, list, plural }) => {
  const points = (count: number) => plural(count, { one: '# ponto', other: '# pontos' });
  const people = (count: number) => plural(count, { one: '# pessoa', other: '# pessoas' });
  return {
    rtl: false,
    game: 'Jogo do porco',
    you: 'Você',
    computer: 'Computador',
    player: (number) => `Jogador ${n(number)}`,

    roll: 'Lançar',
    hold: 'Guardar',
    undo: 'Desfazer',
    skip: 'Pular',
    newGame: 'Novo jogo',
    resetWins: 'Zerar vitórias',
    face: (face) => `Saiu ${n(face)}`,
    car: people,
    wins: 'Vitórias',
    best: 'Recorde',
    askNewGame: 'Desistir deste jogo?',
    askResetWins: 'Zerar as suas vitórias?',
    yes: 'Sim',
    no: 'Não',

    goal: (target) => `Ganha quem chegar a ${n(target)}.`,
    turn: ({ name, you }) => (you ? 'Sua vez.' : `Vez de ${name}.`),
    rollFor: ({ name }) => `Lance por ${name}.`,
    enterRoll: 'Toque no número que sair.',
    enterCar: 'Quantos há no próximo carro?',
    secondDie: 'Agora o segundo dado.',
    rolled: ({ name }, dice) => `${name} tirou ${list(dice.map(n))}.`,
    saw: ({ name }, count) => `${name} viu ${count > 1 ? people(count) : 'um motorista sozinho'}.`,
    turnTotal: (total) => `Total da rodada: ${n(total)}.`,
    lost: (total) => (total ? `Perdeu ${points(total)}.` : 'Nenhum ponto.'),
    wiped: (total) => (total ? `Perdeu ${points(total)}: volta a 0.` : 'Continua com 0.'),
    banked: ({ name }, total, score) => `${name} guardou ${n(total)}. Placar: ${n(score)}.`,
    won: ({ name }, score) => `${name} ganhou com ${points(score)}!`,
    restarted: 'A outra página começou um novo jogo.',
    scores: 'Placar',
    scoreOf: (who, score) => `${who.name}: ${n(score)}.`,
    reviewIsReady: 'A revisão está logo antes de Novo jogo.',
    lastTurn: ({ name, you }, rolls) =>
      `${you ? 'Sua última rodada' : `Última rodada de ${name}`}: ${rolls}.`,

    solving: 'Calculando as chances',
    notLoaded:
      'Não foi possível carregar parte do jogo. Verifique a conexão ou recarregue a página.',
    waits: (who) => `${who.name} está esperando o carregamento.`,
    chance: ({ name, you }) => (you ? 'Sua chance de ganhar' : `Chance de ${name} ganhar`),
    moveByMove: (from, to) => `Jogada a jogada, de ${from} a ${to}.`,
    luck: (dice, choices) => `Pelos dados: ${dice}. Pelas escolhas: ${choices}.`,
    slip: ({ name }, own, rival, total, rolled, cost) =>
      `${name} ${rolled ? 'lançou com' : 'guardou'} ${n(total)}, no placar de ${n(own)} a ${n(rival)}. ` +
      `${rolled ? 'Guardar' : 'Lançar'} dava ${percent(cost)} a mais.`,
    noSlips: 'Nenhuma escolha custou caro.',

    askWin: (face) => `Com ${n(face)} o jogo está ganho. É isso mesmo?`,
    turnTotalLabel: 'Total da rodada',
    tookBack: (dice) => `Desfeito: ${list(dice.map(n))}.`,
    tookBackHold: 'Os pontos guardados voltaram ao jogo.',
    unsaved: 'Nada está sendo salvo neste dispositivo.',
    tooLong: 'Este jogo é longo demais para ser salvo. Você pode continuar.',
    startsInTurn: 'Os jogadores se revezam para começar.',
    fromDice: (change) => `Pelos dados: ${change}.`,
    fromChoicesOf: ({ name, you }, change) =>
      `${you ? 'Pelas suas escolhas' : `Pelas escolhas de ${name}`}: ${change}.`,
    wholeTurn: (cost) => `Essa vez inteira custou ${percent(cost)}.`,
    aboutTheSame: (total) => `Com ${n(total)}, lançar e guardar davam quase no mesmo.`,
    holdThere: (total) => `Ali, o melhor é guardar com ${n(total)}.`,
    extremes: (lowest, highest) => `Mínimo: ${lowest}. Máximo: ${highest}.`,
    quiz: 'Lançar ou guardar? Escolha e veja se era o melhor.',
    wasBest: (rolled, total) =>
      `Sim! Com ${n(total)}, o melhor era ${rolled ? 'lançar' : 'guardar'}.`,
    wasWorse: (rolled, total, cost) =>
      `Com ${n(total)}, ${rolled ? 'guardar' : 'lançar'} dava ${percent(cost)} a mais.`,
    menu: {
      options: 'Opções',
      opponent: 'Adversário',
      chances: 'Com a sua chance de ganhar, se você jogar com perfeição.',
      rivals: {
        timid: 'Tímido',
        reckless: 'Imprudente',
        steady: 'Constante',
        cunning: 'Astuto',
        perfect: 'Perfeito',
        other: 'Outro',
      },
      noComputer: 'Sem computador',
      friends: 'Amigos',
      yourName: 'Seu nome',
      friendsName: 'Nome do amigo',
      add: 'Adicionar',
      remove: (name) => `Remover ${name}`,
      badName: (most) => `Podem jogar até ${n(most)}, e ninguém pode se chamar “computer”.`,
      game: 'Jogo',
      variants: {
        'one-die': 'Um dado',
        'two-dice': 'Dois dados',
        'big-pig': 'Porcão',
        piglet: 'Porquinho: moeda',
        carpool: 'Carros passando',
      },
      target: 'Meta',
      badTarget: (most) => `A meta deve ser um número inteiro de ${n(1)} a ${n(most)}.`,
      starter: 'Quem começa',
      starters: { first: 'O primeiro', rotate: 'Revezar' },
      realDice: 'Dados de verdade',
      coach: 'Treinador',
      coaches: { off: 'Não', review: 'Revisão', quiz: 'Quiz', live: 'Ao vivo' },
      noCoach: 'O treinador precisa de dois jogadores e de uma meta não muito alta.',
      noPerfect: (most) =>
        `O jogo perfeito vai até a meta de ${n(most)}. Acima disso, o adversário só acompanha o ritmo.`,
      speed: 'Velocidade',
      speeds: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida' },
      sound: 'Som',
      language: 'Idioma',
      statistics: 'Suas estatísticas',
      games: 'Jogos',
      streak: 'Sequência atual',
      longestStreak: 'Maior sequência',
      bestTurn: 'Melhor rodada',
      holdsAt: (total) => `Guarda com ${n(total)}`,
      winsAgainst: (rival) => `Vitórias contra ${rival}`,
      outOf: (wins, games) => `${n(wins)} de ${n(games)}`,
    },
    help: 'Como jogar',
    rules: {
      'one-die':
        'Lance quantas vezes tiver coragem. Cada lançamento soma ao total da rodada, mas com um 1 você o perde e passa a vez.',
      'two-dice':
        'Lance quantas vezes tiver coragem. Os dois dados somam ao total da rodada, mas com um 1 você o perde e passa a vez. Com 1 nos dois dados, perde também os pontos guardados.',
      carpool:
        'Observe a faixa de carona. As pessoas de cada carro somam ao total da rodada, mas um motorista sozinho é um 1: você perde esse total e passa a vez.',
    },
    withBust: {
      'one-die': (bust) =>
        `Lance quantas vezes tiver coragem. Cada lançamento soma ao total da rodada, mas com um ${n(bust)} você o perde e a sua vez acaba.`,
      'two-dice': (bust) =>
        `Lance quantas vezes tiver coragem. Os dois dados somam ao total da rodada, mas com um ${n(bust)} você o perde e a sua vez acaba. Com ${n(bust)} nos dois dados, perde também os pontos guardados.`,
      'big-pig': (bust) =>
        `Lance quantas vezes tiver coragem. Os dois dados somam ao total da rodada, mas com um único ${n(bust)} você o perde e a sua vez acaba. ${n(bust)} nos dois dados soma 25, e qualquer outra dupla vale o dobro da soma.`,
      oneScores: 'O 1 pontua como qualquer outro número.',
      tipHold: (total, risk, bust) =>
        `Guarde perto de ${n(total)}. A chance de perder por um ${n(bust)} é de ${percent(risk)}, então a partir daí um lançamento perde, em média, mais do que ganha.`,
      tipDue: (bust) => `O ${n(bust)} nunca está «para sair»: a chance é sempre a mesma.`,
    },
    coin: {
      side: (heads) => (heads ? 'Cara' : 'Coroa'),
      flipped: (who, heads) => `${who.name} tirou ${heads ? 'cara' : 'coroa'}.`,
      enter: 'Toque no lado que sair.',
      rules:
        'Lance a moeda quantas vezes tiver coragem. Cara soma 1 ao total da rodada, mas com coroa você o perde e a sua vez acaba.',
      tipHold: (total) =>
        `Guarde perto de ${n(total)}. A partir daí, um lançamento não ganha, em média, mais do que perde.`,
      tipDue: 'A coroa nunca está «para sair»: a chance é sempre a mesma.',
    },

    banking: (target) =>
      `Depois de um lançamento, Guardar soma o total ao seu placar e passa a vez. Ao chegar a ${n(target)}, você ganha na hora.`,
    faces: (faces) => `As chances vêm destas faces: ${list(faces.map(n))}.`,
    starts: ({ name }) => `${name} sempre começa.`,
    holdsAt: (name, total) => `${name} guarda ao chegar a ${n(total)}, seja qual for o placar.`,
    holdsAfter: (name, rolls) =>
      `${name} guarda após ${plural(rolls, { one: '# lançamento', other: '# lançamentos' })}, seja qual for o placar.`,
    keepsPace: (name) => `${name} arrisca mais quando está atrás, e tudo perto do fim.`,
    playsBest: (name) => `${name} joga com perfeição contra o rival mais adiantado.`,
    playsCustom: (name) => `${name} segue a estratégia própria desta página.`,
    controls: 'Toque ou clique em um botão, ou use Tab e Enter.',
    manualControls:
      'Informe cada número que sair, também para os computadores. Desfazer retira o último.',
    tips: 'Dicas',
    tipHold: (total, risk) =>
      `Guarde perto de ${n(total)}. A chance de um 1 é de ${percent(risk)}; daí em diante, um lançamento perde em média mais do que ganha.`,
    tipWipe: 'Guarde mais cedo quando já tiver muitos pontos.',
    tipBehind: 'Arrisque mais quando estiver muito atrás ou um rival estiver perto de ganhar.',
    tipFinish: 'Não pare logo antes da meta.',
    tipDue: 'O 1 nunca está "para sair": a chance é sempre a mesma.',
    history:
      'John Scarne descreveu o jogo em 1945. Todd Neller e Clifton Presser calcularam a estratégia ótima.',
  };
});
