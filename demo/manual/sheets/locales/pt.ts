// Brazilian Portuguese, model-translated.
import { addLanguage } from '../../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('sheets', 'pt', ({ n }) => ({
  name: 'Nome:',
  rules:
    'Jogue um dado quantas vezes quiser e some os pontos. Pare para guardá-los. Se sair 1, você perde os pontos da vez. Ganha quem chegar primeiro a 100.',
  turnTotal: 'Total da vez',
  howManyNothing: 'Quantas das suas vezes terminaram sem pontos?',
  nextTime: 'Da próxima vez, vou parar quando',
  lesson: {
    title: 'Quando você deve parar?',
    due: 'Chega a hora de sair um 1?',
    afterRun: (run) => `Você jogou ${n(run)} vezes sem tirar 1. Qual é a chance de sair 1 agora?`,
    roll: (rolls) => `Jogue ${n(rolls)} vezes e anote cada resultado em um quadro.`,
    counted: 'Contei',
    expected: 'Eu esperaria',
    worth: 'Quanto vale mais uma jogada?',
    change: 'Escreva quanto cada face somaria ou tiraria. Depois calcule a média das seis.',
    mean: 'Média',
    stopsPaying: 'Com que total jogar deixa de compensar?',
    turns: 'Quanto rende uma vez?',
    play: (turns, total) =>
      `Jogue ${n(turns)} vezes. Pare assim que tiver ${n(total)} ou mais. Anote quanto guardou em cada uma.`,
    yourMean: 'Qual foi a média das suas vezes?',
    winning: 'Pontos ou vitória?',
    position: (score, rival, total) =>
      `Você guardou ${n(score)} e seu rival tem ${n(rival)}. O total da sua vez é ${n(total)}. Você joga ou para? Por quê?`,
  },
  young: {
    title: 'Jogar ou parar?',
    howLikely: 'Qual é a chance? Marque um quadro em cada linha.',
    iRoll: 'Eu tiro…',
    exactly: (face) => `um ${n(face)}`,
    moreThan: (face) => `mais que ${n(face)}`,
    lessThan: (face) => `menos que ${n(face)}`,
    colour: (rolls) => `Jogue ${n(rolls)} vezes. Pinte um quadro a cada jogada.`,
    compare: 'Qual linha é a mais longa? É igual na dupla ao lado?',
    pile: (total) => `Você tem ${n(total)} pontos e joga de novo. Com quantos vai ficar?`,
    play: (turns, rolls) =>
      `Jogue ${n(turns)} vezes. Pare depois de ${n(rolls)} jogadas. Anote seus pontos.`,
  },
  bots: {
    title: 'Seja o bot',
    follow: 'Siga uma regra à risca',
    twoBots: (total, danger) =>
      `O bot A para com ${n(total)} ou mais na vez. O bot B também, mas sempre joga se o rival tiver ${n(danger)} ou mais. Escreva “jogar” ou “parar” para cada um.`,
    score: 'Pontos',
    opponent: 'Rival',
    test: 'Teste duas regras com um dado',
    play: (games, target, low, high) =>
      `Em dupla, joguem ${n(games)} partidas até ${n(target)}, alternando quem começa. Um para com ${n(low)} e o outro com ${n(high)}. Anotem qual regra ganhou cada partida.`,
    enough: 'Essas partidas mostram qual regra é melhor? Por quê?',
    own: 'Escreva uma regra melhor',
    everyPosition:
      'Use palavras ou código. Sua dupla deve conseguir segui-la em qualquer posição, sem a sua ajuda.',
  },
}));
