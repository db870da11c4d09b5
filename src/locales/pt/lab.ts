// Portuguese, as written in Brazil, model-translated.
import type { Phrases } from '../../elements/lab/index.js';
import { numbersFor } from '../../core/language/numbers.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('lab', 'pt', ({ tag }) => {
  const { number, counted, decimal, percent, roundPercent } = numbersFor(tag);
  const counter = (one: string, other: string) => (many: number) =>
    counted(many, { one: `# ${one}`, other: `# ${other}` });
  const count = {
    rolls: counter('lançamento', 'lançamentos'),
    turns: counter('rodada', 'rodadas'),
    games: counter('jogo', 'jogos'),
    times: counter('vez', 'vezes'),
  };
  const points = (mean: number) =>
    `${decimal(mean)} ${counted(mean, { one: 'ponto', other: 'pontos' })}`;
  const span = (first: number, last: number) =>
    first === last ? number(first) : `${number(first)} a ${number(last)}`;
  const list = (faces: number[]) => faces.map(number).join(', ');
  const tails = 'coroa';
  const a = (bust: string) => (bust === tails ? bust : `um ${bust}`);
  return {
    rtl: false,
    lab: 'Laboratório do porco',
    figure: 'Um gráfico sobre o porco',
    unsaved: 'Nada está sendo salvo neste dispositivo.',
    activities: 'Atividades',
    bust: { single: (face) => `${number(face)} sozinho`, tails },
    rules: {
      dice: {
        'one-die': 'Um dado',
        'two-dice': 'Dois dados',
        'big-pig': 'Porcão',
        piglet: 'Uma moeda',
      },
      game: (dice, faces, target) =>
        `${dice}${faces ? ` com as faces ${list(faces)}` : ''}. Ganha quem chegar a ${number(target)}.`,
      turn: (bust) =>
        `Os lançamentos somam ao total da rodada, e guardar o leva para o placar. Se sair ${a(bust)}, você o perde e a sua vez acaba.`,
      wipe: (face) => `Com ${number(face)} nos dois dados, você perde também os pontos guardados.`,
      doubles: (face) =>
        `${number(face)} nos dois dados vale ${number(25)}, e qualquer outra dupla vale o dobro da soma.`,
      coin: `Cara é ${number(1)} e coroa é ${number(0)}.`,
    },

    measured: 'Experimento',
    exact: 'Exato',
    unknown: '–',
    reset: 'Recomeçar',
    working: 'Calculando…',
    stop: 'Parar',
    stopped: 'Parou antes de a resposta exata ficar pronta.',
    interrupted: 'A simulação parou antes do fim. Estes são os resultados até ali.',
    queued: 'A sua próxima simulação começa depois desta.',
    resume: 'Calcular',
    refused: (reason) => `Não é possível calcular isto: ${reason}.`,
    slider: (label) => `${label}, controle deslizante`,
    between: (min, max) => `Use um número inteiro de ${span(min, max)}.`,

    chart: {
      level: (name, value) => `${name}: sempre ${value}.`,
      range: (name, low, lowAt, high, highAt) =>
        `${name}: mínimo ${low} em ${lowAt}, máximo ${high} em ${highAt}.`,
    },
    table: 'Tabela',
    download: 'Baixar CSV',
    copy: 'Copiar',
    of: (action, title) => `${action}: ${title}`,
    copied: 'Copiado. Cole em uma planilha.',
    copyByHand: 'Selecionado. Copie com Ctrl+C e cole em uma planilha.',
    low: (name) => `${name}: limite inferior`,
    high: (name) => `${name}: limite superior`,
    yesOrNo: (value) => (value ? 'Sim' : 'Não'),
    tooLarge: (most) => `Dá para copiar até ${number(most)} células. Use “Baixar CSV”.`,
    previous: 'Anterior',
    next: 'Próxima',
    rows: (first, last, all) => `Linhas ${span(first, last)} de ${number(all)}`,

    strategy: {
      kinds: {
        holdsAt: 'Guardar com N pontos',
        holdsAfter: 'Guardar após N lançamentos',
        keepsPace: 'Acompanhar o ritmo',
        playsBest: 'Jogo perfeito',
      },
      count: { points: 'Pontos', rolls: 'Lançamentos' },
      titles: {
        holdsAt: (total) => `Guardar com ${number(total)}`,
        holdsAfter: (rolls) => `Guardar após ${count.rolls(rolls)}`,
      },
    },

    dice: {
      tab: 'Dados',
      question: (bust) => `Chega uma hora em que tem que sair ${a(bust)}?`,
      prompt: (bust) =>
        `Depois de uma longa sequência sem ${bust}, é mais provável sair ${a(bust)}? Lance e veja.`,
      roll: (times) => (times > 1 ? `Lançar ${number(times)}` : 'Lançar uma vez'),
      rolled: (faces) => `Saiu ${faces}.`,
      anyRoll: (bust) => `Lançamentos com ${a(bust)}`,
      afterRun: (run, bust) => `Após ${count.rolls(run)} ou mais sem ${bust}`,
      unrolled: 'Nenhum lançamento ainda.',
      noRun: (rolls, run, bust) =>
        `${count.rolls(rolls)} até agora. Continue até que um venha depois de uma sequência de ${count.rolls(run)} sem ${bust}.`,
      found: (rolls, run, cases, share, bust) =>
        `Em ${count.rolls(rolls)}, ${counted(cases, { one: '# veio', other: '# vieram' })} depois de uma sequência de ${number(run)} ou mais sem ${bust}, e em ${percent(share)} desses casos saiu ${a(bust)}.`,
      noMemory: (chance) => `A chance é sempre de ${percent(chance)}: os dados não têm memória.`,
      facesTitle: 'Com que frequência saiu cada face',
      face: 'Face',
      shareOfDice: 'Porcentagem dos dados lançados',
      count: 'Contagem',
      runsTitle: (bust) => `Com que frequência saiu ${a(bust)} em seguida`,
      run: (fewest, bust) => `Lançamentos seguidos sem ${bust} (${count.times(fewest)} ou mais)`,
      busts: (bust) => `Vezes em que saiu ${a(bust)} em seguida`,
      shareOfBusts: (bust) => `Porcentagem dos lançamentos seguintes com ${a(bust)}`,
      cases: 'Vezes em que esta sequência ocorreu',
    },

    own: {
      series: 'Seus lançamentos',
      open: 'Usar seus lançamentos',
      label: 'Digite ou cole lançamentos reais, na ordem em que saíram.',
      pairs: 'Cada dois números são um lançamento.',
      coin: `Use ${number(1)} para cara e ${number(0)} para coroa.`,
      use: 'Contar lançamentos',
      useMarked: 'Contar células marcadas',
      show: 'Ver seus lançamentos',
      look: 'Confira a tabela. Marque as linhas e colunas que têm lançamentos e depois conte-os.',
      askClear: (rolls) => `Apagar seus lançamentos contados (${number(rolls)})?`,

      tickColumns: 'Quais colunas têm os lançamentos? Marque-as.',
      total: (rolls) => `No total, ${count.rolls(rolls)}.`,
      undo: 'Desfazer',
      oneRun: 'Uma série de lançamentos é',
      runs: { row: 'Cada linha', column: 'Cada coluna', all: 'A tabela toda, linha por linha' },
      isTally: 'É uma tabela de frequências: cada face e quantas vezes saiu',
      read: (rolls) =>
        `${counted(rolls, { one: '# lançamento lido', other: '# lançamentos lidos' })}.`,
      added: 'Eles foram somados aos seus lançamentos anteriores.',
      noOrder: 'Uma tabela de frequências não tem ordem, então só conta no gráfico das faces.',
      empty: 'Ainda não há lançamentos aqui. Digite alguns, como 4 2 6 1 3.',
      tooMany: (limit) => `São mais de ${count.rolls(limit)}. Cole menos.`,
      unpaired: (dice) =>
        `Cada lançamento tem dois dados, mas há ${counted(dice, { one: '# número', other: '# números' })}. Falta ou sobra um.`,
      badTally:
        'Uma tabela de frequências precisa de duas colunas ou duas linhas: as faces e as contagens.',
      notAFace: (value, row, place, faces) =>
        `“${value}” (linha ${number(row)}, valor ${number(place)}) não é uma face. As faces são ${list(faces)}, com espaço ou vírgula entre os lançamentos.`,
      table: 'A tabela colada',
      row: (row) => `Linha ${number(row)}`,
      column: (column) => `Coluna ${number(column)}`,
      more: 'O resto da tabela não é mostrado.',
    },

    risk: {
      tab: 'Risco',
      question: 'Vale a pena lançar mais uma vez?',
      prompt: (bust) =>
        `Quanto mais você tem, mais perde se sair ${a(bust)}. Mude o total da rodada para ver onde deixa de valer a pena.`,
      turnTotal: 'Total da rodada',
      banked: 'Pontos guardados',
      tryIt: (times) => (times > 1 ? `Testar ${count.times(times)}` : 'Testar uma vez'),
      gain: 'Ganho médio',
      loss: 'Perda média',
      found: (total, gain, loss, lead) =>
        `Com ${number(total)} em jogo nesta rodada, mais um lançamento ganha ${points(gain)} em média e perde ${decimal(loss)}. ` +
        (lead > 0 ? 'Vale a pena.' : lead < 0 ? 'Não vale a pena.' : 'Tanto faz.'),
      best: (first, last, mean) =>
        (first === last
          ? `Guardar com ${number(first)} rende mais`
          : last === first + 1
            ? `Guardar com ${number(first)} ou ${number(last)} rende o mesmo máximo`
            : `Guardar entre ${number(first)} e ${number(last)} rende o mesmo máximo`) +
        `: ${points(mean)} por rodada.`,
      tries: (tries) => `Você testou ${count.times(tries)}.`,

      trySeveral: 'Teste vários totais da rodada e procure onde a perda passa o ganho.',
      rollTitle: 'O que mais um lançamento ganha e perde',
      points: 'Pontos',
      yours: 'Seu total da rodada',
      even: (total) => `Equilíbrio em ${number(total)}`,
      thresholdTitle: 'Pontos por rodada conforme onde você para',
      threshold: 'Guardar com',
      mean: 'Média de pontos por rodada',
      peak: (first, last) => `Melhor: ${span(first, last)}`,
    },

    turn: {
      tab: 'Rodada',
      question: 'Quanto rende uma rodada?',
      prompt: 'Escolha quando parar e jogue muitas vezes a primeira rodada de um jogo.',
      strategy: 'Estratégia',
      play: (times) => `Jogar ${count.turns(times)}`,
      nothing: 'Rodadas sem guardar nada',
      mean: 'Média de pontos por rodada',
      exactly: (name, nothing, mean) =>
        `“${name}” não rende nada em ${percent(nothing)} das vezes, e rende ${points(mean)} em média.`,
      found: (turns, nothing) =>
        `Você não guardou nada em ${number(nothing)} de ${count.turns(turns)}.`,
      title: 'Pontos guardados em uma rodada',
      points: 'Pontos guardados',
      share: 'Porcentagem das rodadas',
      count: 'Rodadas',
    },

    duel: {
      tab: 'Duelo',
      question: 'Qual estratégia ganha?',
      prompt: `Muita gente diz que o melhor é guardar com ${number(21)}. Teste isso, ou duas estratégias quaisquer. Elas se revezam para começar.`,
      a: 'Jogador A',
      b: 'Jogador B',
      play: (times) => `Jogar ${count.games(times)}`,
      first: 'A ganha quando começa',
      second: 'A ganha quando B começa',
      overall: 'A ganha no geral',
      advantage: 'Vantagem de começar',
      exactly: (a, b, first, second) =>
        `A (“${a}”) vence B (“${b}”) em ${percent(first)} das vezes quando começa, e em ${percent(second)} quando não começa.`,
      verdict: (lead) =>
        lead ? `${lead > 0 ? 'A' : 'B'} é a melhor estratégia.` : 'Elas são igualmente boas.',
      found: (games, share, low, high) =>
        `Em ${count.games(games)}, A ganhou ${percent(share)}, com um intervalo de ${roundPercent(0.95)} entre ${percent(low)} e ${percent(high)}.`,
      raceTitle: 'Porcentagem de vitórias de A ao longo dos jogos',
      games: 'Jogos disputados',
      wins: 'Vitórias de A',
      interval: `Intervalo de ${roundPercent(0.95)}`,
      sweep: 'Testar cada limite',
      sweepTitle: (b) => `Cada limite contra “${b}”`,
      sweepHint:
        'Um limite é o total da rodada com que A guarda. Qual se sai melhor contra B? Dê um palpite e aperte “Testar cada limite”.',
      slowSweep: 'Com estas regras, isso pode levar minutos. Você pode parar.',
      players: (a, b) => `A: ${a}. B: ${b}`,
      threshold: 'A guarda com',
      chance: 'Chance exata de A ganhar',
      starts: 'A começa',
      follows: 'B começa',
      peak: (threshold) => `Melhor: ${number(threshold)}`,
      best: (threshold, chance) =>
        `De todos os limites, ${number(threshold)} é o melhor contra B: ${percent(chance)} no geral.`,
    },

    policy: {
      tab: 'Jogo perfeito',
      question: 'Como é o jogo perfeito?',
      prompt:
        'A melhor hora de parar depende dos dois placares. Escolha um ponto no mapa para ver por quê.',
      score: 'Seu placar',
      you: 'Você',
      opponent: 'Rival',
      opponentScore: 'Placar do adversário',
      play: (times) => `Jogar ${count.games(times)} daqui`,
      firstHold: 'Menor total da rodada com que ele guarda aqui',
      findOdd: 'Achar uma surpresa',
      noOdd: 'Com estas regras, o jogo perfeito nunca lança entre dois totais com que guarda.',
      chance: 'Sua chance de ganhar a partir daqui',
      found: (score, opponentScore, chance) =>
        `Com ${number(score)} contra ${number(opponentScore)}, na sua vez de jogar, você ganha em ${percent(chance)} das vezes.`,
      plan: (stretches) =>
        stretches.some(({ holds }) => holds)
          ? `O jogo perfeito ${stretches.map(({ holds, first, last }) => `${holds ? 'guarda' : 'lança'} ${first === last ? 'com' : 'de'} ${span(first, last)}`).join(', ')}.`
          : 'Aqui o jogo perfeito nunca guarda: lança até ganhar.',
      odd: 'Surpresa: ele volta a lançar acima de um total com que guarda.',
      tally: (games, wins) => `Você ganhou ${number(wins)} de ${count.games(games)}.`,
      mapTitle: 'Primeiro total da rodada com que o jogo perfeito guarda',
      mapHelp: 'Mapa de placares. As setas movem o ponto escolhido, de dez em dez com Shift.',
      band: (from, below) =>
        !below
          ? `${number(from ?? 1)}+`
          : from
            ? `${number(from)}–${number(below - 1)}`
            : `Menos de ${number(below)}`,
      never: 'Nunca guarda',
      against: (score) => `Contra ${number(score)}`,
      movesTitle: (score, opponentScore) =>
        `Lançar ou guardar com ${number(score)} contra ${number(opponentScore)}`,
      turnTotal: 'Total da rodada',
      winChance: 'Sua chance de ganhar',
      roll: 'Lançar',
      hold: 'Guardar',
      holdIsBest: 'Melhor guardar',
    },

    young: {
      rules: (bust) =>
        `Cada lançamento soma pontos. Pare para ficar com eles. Se tirar ${a(bust)}, você perde tudo.`,
      chances: {
        impossible: 'Impossível',
        unlikely: 'Pouco provável',
        even: 'Meio a meio',
        likely: 'Provável',
        certain: 'Certo',
      },
      outOf: (ways, all) => `${number(ways)} em ${number(all)}`,
      roll: (times) => (times > 1 ? `Lançar ${number(times)}` : 'Lançar uma vez'),
      place: 'O que você acha? Escolha.',
      experiment: 'Agora teste muitas vezes.',
      sentence: 'O que você viu?',
      full: 'As pilhas estão cheias. Recomece para lançar mais.',
      dice: {
        question: 'O que sai?',
        prompt: () => 'Lance e veja as pilhas crescerem.',
        title: () => 'Seus lançamentos',
        found: (rolls, busts, bust) =>
          `Lançamentos: ${number(rolls)}. Lançamentos com ${a(bust)}: ${number(busts)}.`,
        ask: (bust) => `Você lança uma vez. Qual é a chance de tirar ${a(bust)}?`,
        check: (run, bust) =>
          `Sam lança ${number(run)} vezes sem tirar ${a(bust)}. Qual é a chance de tirar ${a(bust)} agora?`,
        why: () => 'Cada lançamento começa do zero. O que veio antes não muda nada.',
      },
      risk: {
        question: () => 'Lançar de novo ou parar?',
        prompt: (total) =>
          `Você tem ${number(total)} pontos. Veja o que mais um lançamento pode fazer.`,
        title: 'O que veio depois',
        more: 'Mais pontos',
        lost: 'Perdeu tudo',
        ask: (total) =>
          `Você tem ${number(total)} pontos e lança de novo. Qual é a chance de ganhar mais?`,
        check: (total, gain, bust) =>
          `Você tem ${number(total)} pontos. Ganha mais ${number(gain)}. Depois tira ${a(bust)}. Quantos pontos você tem agora?`,
        why: (bust) => `Tirar ${a(bust)} leva todos os pontos da sua rodada.`,
      },
      turn: {
        question: 'Até onde você vai?',
        prompt: (rolls) => `Em cada rodada você lança ${number(rolls)} vezes e para.`,
        roll: (turns) => `Lançar ${count.turns(turns)}`,
        title: 'Suas rodadas',
        kept: 'Ficou com pontos',
        about: (turns) => `Umas ${number(turns)}`,
        ask: (rolls, turns) =>
          `Você lança ${number(rolls)} vezes e para. Em ${number(turns)} rodadas, quantas ficam com pontos?`,
        check: (gains) =>
          `Seus lançamentos ganham ${gains} pontos. Aí você para. Com quantos pontos você fica?`,
        why: () => 'Ao parar, você fica com a soma de todos os lançamentos.',
      },
    },
    lesson: {
      steps: { predict: 'Preveja', test: 'Teste', check: 'Confira', explain: 'Explique' },
      prediction: 'Sua previsão',
      save: 'Salvar previsão',
      change: 'Mudar previsão',
      chooseFirst: 'Escolha uma opção primeiro.',
      place: 'Ponha sua marca na linha.',
      experiment: 'Experimente e depois peça a resposta.',
      more: 'Experimentar mais',
      back: 'Voltar à pergunta',
      reveal: 'Ver a resposta',
      answer: 'A resposta',
      submit: 'Conferir',
      firstCounts: 'Vale a sua primeira resposta.',
      start: {
        title: 'Quem é você?',
        start: 'Começar',
        noName: 'Trabalho sem nome',
        orCarryOn: 'Ou continue o seu trabalho:',
        isItYours: (name) => `Já existe um trabalho de ${name}. É o seu?`,
        another: (name) => `Também me chamo ${name}`,
        remove: 'Professor: apagar o trabalho de todos',
        askRemove: 'Apagar deste dispositivo o trabalho de todos os alunos? Não dá para desfazer.',
      },
      right: 'Certo',
      wrong: 'Errado',
      rightWas: (text) => `A resposta certa: ${text}`,
      sentence: 'Em uma frase, o que você descobriu?',
      next: 'Avançar',

      report: {
        tab: 'Relatório',
        title: 'Seu relatório',
        name: 'Seu nome',
        activity: 'Atividade',
        sentence: 'Sua frase',
        notYet: 'Ainda não',
        score: (right, all) => `Acertos: ${number(right)} de ${number(all)}.`,

        question: 'Pergunta',
        first: 'Primeira previsão',
        checkQuestion: 'Pergunta de verificação',
        chosen: 'Você escolheu',
        correct: 'A opção certa',
        handIn: 'Entregar',
        nameFirst: 'Digite primeiro o seu nome, para o professor saber de quem é.',
        giveCode:
          'Mostre este código à câmera do professor. Você também pode copiá-lo ou enviá-lo como arquivo.',
        yourCode: 'Seu código',
        copyCode: 'Copiar o código',
        asText: 'O código como texto',
        part: (at, all) => `Parte ${number(at)} de ${number(all)}. Não se mexa.`,
        nextPart: 'Próxima parte',
        saveCode: 'Salvar como arquivo',
        copied: 'Copiada.',
        copyByHand: 'Selecionada. Copie com Ctrl+C.',
        unanswered: (left) => `Verificações sem resposta: ${number(left)}.`,
        askHandIn: 'O curso pode bloquear seu trabalho depois de entregue. Entregar agora?',
        handedIn: 'Entregue. Este código é uma cópia do seu relatório, caso o professor peça.',
        print: 'Imprimir',
        newPupil: 'Novo estudante',
        whose: 'Ficou um trabalho nesta aba. É seu?',
        carryOn: 'É meu: continuar',
        askNewPupil: 'Apagar este relatório e recomeçar?',
        yes: 'Sim',
        no: 'Não',
      },

      course: {
        task: 'Responda a cada verificação e entregue seu relatório.',
        shortened:
          'Suas frases são longas demais para serem salvas inteiras, então o curso mantém só o começo de cada uma.',
      },

      dice: {
        ask: (run, bust) =>
          `Você lançou ${count.times(run)} sem tirar ${a(bust)}. Qual é a chance de sair ${a(bust)} no próximo lançamento?`,
        more: 'Maior que o normal',
        same: 'A mesma de sempre',
        less: 'Menor que o normal',
        check: (run, next, bust) =>
          `Sam acabou de lançar ${count.times(run)} sem tirar ${a(bust)}. Qual é a chance de também não sair nos próximos ${count.rolls(next)}?`,
        why: 'Só importam os lançamentos que ainda vêm, e as chances deles se multiplicam.',
        countsPast:
          'Isso conta os lançamentos já feitos. Eles já passaram, e os dados não se lembram deles.',
        oneRoll: 'Essa é a chance de um só lançamento. Todos os lançamentos precisam dar certo.',
        adds: 'Isso soma os riscos. As chances de dar certo se multiplicam.',
      },

      risk: {
        ask: 'Sem pontos guardados, com que total da rodada deixa de valer a pena lançar mais uma vez?',
        check: (times) =>
          `Imagine que os pontos de cada lançamento fossem multiplicados por ${number(times)}. Com que total da rodada o ganho e a perda de mais um lançamento seriam iguais?`,
        why: 'O ganho médio é multiplicado por esse número, e o total que o equilibra também.',
        unchanged: 'Essa é a resposta para os pontos normais. Um ganho maior vale um risco maior.',
        adds: 'O ganho é multiplicado, então o total que o equilibra também é multiplicado.',
        divides: 'Um ganho maior torna melhor lançar, então você deve parar mais tarde.',
      },

      turn: {
        ask: (threshold) =>
          `Você lança até ter ${number(threshold)} ou mais e então guarda. Que porcentagem das suas rodadas não rende nada?`,
        check: (threshold) =>
          `Guarde com ${number(threshold)} e conte só as rodadas que rendem pontos. Quanto elas rendem em média?`,
        why: 'É a média de todas as rodadas, dividida pela proporção das que rendem pontos.',
        allTurns:
          'Essa é a média de todas as rodadas. As que não rendem nada puxam a média para baixo.',
        noOvershoot: 'Isso é o mínimo que elas rendem. O último lançamento costuma passar disso.',
        multiplies: 'Tirar os zeros tem que aumentar a média, e não diminuir.',
      },

      duel: {
        ask: (first, second) =>
          `A guarda com ${number(first)} e B com ${number(second)}. Eles se revezam para começar. Que porcentagem dos jogos A ganha?`,
        check: (wins, games) =>
          `Duas novas estratégias se revezam para começar, e X ganha ${number(wins)} de ${count.games(games)} contra Y. O que isso mostra?`,
        better: 'É muito provável que X seja melhor',
        equal: 'Elas são igualmente boas',
        tooFew: 'São poucos jogos para saber',
        interval: (low, high) =>
          `O intervalo de ${roundPercent(0.95)} de X vai de ${percent(low)} a ${percent(high)}.`,
        luck: 'Com tão poucos jogos, a sorte sozinha muitas vezes dá uma vantagem assim.',
        notLuck: 'Com tantos jogos, a sorte sozinha quase nunca dá uma vantagem assim.',
        unproved: 'Um resultado apertado não mostra que elas são iguais.',
      },

      policy: {
        ask: (score, opponentScore) =>
          `Você tem ${number(score)} e o adversário tem ${number(opponentScore)}. Qual é o primeiro total da rodada com que o jogo perfeito guarda?`,
        never: 'Nunca guarda: lança até ganhar',
        check: (score, opponentScore, total) =>
          `Você tem ${number(score)} e um total da rodada de ${number(total)}, e o adversário tem ${number(opponentScore)}. O jogo perfeito lança. Por quê?`,
        lastChance: 'Se você guardar, o adversário provavelmente ganha antes',
        gains: 'Mais um lançamento ainda ganha pontos em média',
        notGains: 'Com esse total, um lançamento perde pontos em média.',
        streak: 'Uma maré de sorte tende a continuar',
        notStreak: 'Os dados não têm memória.',
        aim: 'O que o jogo perfeito aumenta ao máximo?',
        winning: 'A chance de ganhar',
        points: 'Os pontos de cada rodada',
        notPoints: 'Ele abre mão de pontos sempre que isso torna a vitória mais provável.',
        margin: 'A diferença na vitória',
        notMargin: 'Uma vitória por um ponto vale o mesmo que qualquer outra.',
        why: 'Ele joga pela chance de ganhar, e não pelos pontos.',
      },
    },
  };
});
