// Chinese, in simplified characters, model-translated.
import type { Phrases } from '../../elements/lab/index.js';
import { numbersFor } from '../../core/language/numbers.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('lab', 'zh', ({ tag }) => {
  const { number, decimal, percent, roundPercent } = numbersFor(tag);
  const span = (first: number, last: number) =>
    first === last ? number(first) : `${number(first)}至${number(last)}`;
  const list = (faces: number[]) => faces.map(number).join('、');
  const a = (bust: string) => (/^\p{Nd}+$/u.test(bust) ? `${bust}点` : bust);
  return {
    rtl: false,
    lab: '贪心猪实验室',
    figure: '贪心猪图表',
    unsaved: '当前没有在此设备上保存任何内容。',
    activities: '活动',
    bust: { single: (face) => `单个${number(face)}点`, tails: '反面' },
    rules: {
      dice: {
        'one-die': '一颗骰子',
        'two-dice': '两颗骰子',
        'big-pig': '大猪',
        piglet: '一枚硬币',
      },
      game: (dice, faces, target) =>
        `${dice}${faces ? `，各面为${list(faces)}` : ''}，先得${number(target)}分者获胜。`,
      turn: (bust) =>
        `掷出的点数计入本轮得分，存分就能存下。掷出${a(bust)}则失去本轮得分，本轮结束。`,
      wipe: (face) => `掷出两个${number(face)}点，已存的分数也会归零。`,
      doubles: (face) => `两个${number(face)}点加${number(25)}分，其他对子按点数之和的两倍加分。`,
      coin: `正面是${number(1)}，反面是${number(0)}。`,
    },

    measured: '实验值',
    exact: '精确值',
    unknown: '–',
    reset: '重新开始',
    working: '计算中…',
    stop: '停止',
    stopped: '还没算出精确答案就停止了。',
    interrupted: '实验提前停止了。这些是已完成部分的结果。',
    queued: '下一次实验会在这次结束后开始。',
    resume: '计算',
    refused: (reason) => `无法计算：${reason}。`,
    slider: (label) => `${label}，滑块`,
    between: (min, max) => `请输入${span(min, max)}的整数。`,

    chart: {
      level: (name, value) => `${name}：始终为${value}。`,
      range: (name, low, lowAt, high, highAt) =>
        `${name}：在${lowAt}处最低，为${low}；在${highAt}处最高，为${high}。`,
    },
    table: '表格',
    download: '下载CSV',
    copy: '复制',
    of: (action, title) => `${action}：${title}`,
    copied: '已复制。请粘贴到电子表格中。',
    copyByHand: '已选中。请按Ctrl+C复制，再粘贴到电子表格中。',
    low: (name) => `${name}：下限`,
    high: (name) => `${name}：上限`,
    yesOrNo: (value) => (value ? '是' : '否'),
    tooLarge: (most) => `最多可复制${number(most)}个单元格。请使用“下载CSV”。`,
    previous: '上一页',
    next: '下一页',
    rows: (first, last, all) => `第${span(first, last)}行，共${number(all)}行`,

    strategy: {
      kinds: {
        holdsAt: '满N分存分',
        holdsAfter: '掷N次后存分',
        keepsPace: '紧跟对手',
        playsBest: '完美策略',
      },
      count: { points: '分数', rolls: '次数' },
      titles: {
        holdsAt: (total) => `满${number(total)}分存分`,
        holdsAfter: (rolls) => `掷${number(rolls)}次后存分`,
      },
    },

    dice: {
      tab: '骰子',
      question: (bust) => `${a(bust)}会有“该出了”的时候吗？`,
      prompt: (bust) => `很久没出${a(bust)}之后，${a(bust)}会更容易出现吗？掷一掷就知道。`,
      roll: (times) => (times > 1 ? `掷${number(times)}次` : '掷一次'),
      rolled: (faces) => `掷出${faces}。`,
      anyRoll: (bust) => `掷出${a(bust)}的比例`,
      afterRun: (run, bust) => `连续至少${number(run)}次没出${a(bust)}之后`,
      unrolled: '还没有掷过。',
      noRun: (rolls, run, bust) =>
        `已掷${number(rolls)}次。请继续，直到连续${number(run)}次没出${a(bust)}之后再掷一次。`,
      found: (rolls, run, cases, share, bust) =>
        `在${number(rolls)}次中，有${number(cases)}次是在连续至少${number(run)}次没出${a(bust)}之后掷的，其中${percent(share)}掷出了${a(bust)}。`,
      noMemory: (chance) => `每次的概率都是${percent(chance)}：骰子没有记忆。`,
      facesTitle: '各面出现的频率',
      face: '点数',
      shareOfDice: '占所掷骰子的比例',
      count: '次数',
      runsTitle: (bust) => `下一次掷出${a(bust)}的频率`,
      run: (fewest, bust) => `连续没出${a(bust)}的次数（至少出现过${number(fewest)}回）`,
      busts: (bust) => `下一次掷出${a(bust)}的次数`,
      shareOfBusts: (bust) => `下一次掷出${a(bust)}的比例`,
      cases: '这种情况出现的次数',
    },

    own: {
      series: '你的记录',
      open: '使用自己的记录',
      label: '按先后顺序输入或粘贴真实的掷骰结果。',
      pairs: '每两个数算掷一次。',
      coin: `用${number(1)}表示正面，${number(0)}表示反面。`,
      use: '统计这些记录',
      useMarked: '统计所选单元格',
      show: '显示你的记录',
      look: '请检查表格，勾选含有掷骰结果的行和列，然后统计。',
      askClear: (rolls) => `清除你已统计的${number(rolls)}次掷骰吗？`,

      tickColumns: '点数在哪几列？请勾选。',
      total: (rolls) => `共${number(rolls)}次。`,
      undo: '撤销',
      oneRun: '一组连续的点数是',
      runs: { row: '每一行', column: '每一列', all: '整张表，逐行读取' },
      isTally: '这是频数表：各个点数及其出现次数',
      read: (rolls) => `已读取${number(rolls)}次结果。`,
      added: '已加入你之前的记录。',
      noOrder: '频数表没有先后顺序，所以只计入各面频率图。',
      empty: '这里还没有记录。请输入一些，例如4 2 6 1 3。',
      tooMany: (limit) => `超过了${number(limit)}次。请少粘贴一些。`,
      unpaired: (dice) => `每次掷两颗骰子，但这里有${number(dice)}个数，少了或多了一个。`,
      badTally: '频数表需要两列或两行：点数和对应的次数。',
      notAFace: (value, row, place, faces) =>
        `“${value}”（第${number(row)}行第${number(place)}个值）不是有效的点数。点数可以是${list(faces)}，各次之间用空格或英文逗号分隔。`,
      table: '粘贴的表格',
      row: (row) => `第${number(row)}行`,
      column: (column) => `第${number(column)}列`,
      more: '表格的其余部分未显示。',
    },

    risk: {
      tab: '风险',
      question: '再掷一次值得吗？',
      prompt: (bust) => `分数越多，掷出${a(bust)}的损失就越大。调整本轮得分，找出转折点。`,
      turnTotal: '本轮得分',
      banked: '已存分数',
      tryIt: (times) => (times > 1 ? `试${number(times)}次` : '试一次'),
      gain: '平均收益',
      loss: '平均损失',
      found: (total, gain, loss, lead) =>
        `本轮已有${number(total)}分时，再掷一次平均得到${decimal(gain)}分，失去${decimal(loss)}分。` +
        (lead > 0 ? '值得。' : lead < 0 ? '不值得。' : '掷不掷都一样。'),
      best: (first, last, mean) =>
        (first === last
          ? `满${number(first)}分存分，得分最高`
          : `满${number(first)}${last === first + 1 ? '或' : '至'}${number(last)}分存分，得分并列最高`) +
        `：每轮${decimal(mean)}分。`,
      tries: (tries) => `你试了${number(tries)}次。`,

      trySeveral: '多试几个回合得分，看看损失在哪里超过收益。',
      rollTitle: '再掷一次的收益与损失',
      points: '分数',
      yours: '你的本轮得分',
      even: (total) => `${number(total)}分时持平`,
      thresholdTitle: '不同存分门槛的每轮得分',
      threshold: '存分门槛',
      mean: '每轮平均得分',
      peak: (first, last) => `最佳：${span(first, last)}`,
    },

    turn: {
      tab: '一轮',
      question: '一轮能得多少分？',
      prompt: '选好什么时候停，然后反复玩一局的第一轮。',
      strategy: '策略',
      play: (times) => `玩${number(times)}轮`,
      nothing: '没存到分的轮次',
      mean: '每轮平均得分',
      exactly: (name, nothing, mean) =>
        `“${name}”有${percent(nothing)}的概率存不到分，平均存下${decimal(mean)}分。`,
      found: (turns, nothing) => `你玩的${number(turns)}轮中，有${number(nothing)}轮没存到分。`,
      title: '一轮存下的分数',
      points: '存下的分数',
      share: '轮数占比',
      count: '轮数',
    },

    duel: {
      tab: '对决',
      question: '哪种策略会赢？',
      prompt: `很多人说满${number(21)}分存分最好。来检验一下，也可以比较任意两种策略。双方轮流先手。`,
      a: '玩家A',
      b: '玩家B',
      play: (times) => `玩${number(times)}局`,
      first: 'A先手时A的胜率',
      second: 'B先手时A的胜率',
      overall: 'A的总胜率',
      advantage: '先手优势',
      exactly: (a, b, first, second) =>
        `A（${a}）对B（${b}），先手时胜率为${percent(first)}，后手时为${percent(second)}。`,
      verdict: (lead) => (lead ? `${lead > 0 ? 'A' : 'B'}的策略更好。` : '双方势均力敌。'),
      found: (games, share, low, high) =>
        `在${number(games)}局中，A赢了${percent(share)}，${roundPercent(0.95)}置信区间为${percent(low)}至${percent(high)}。`,
      raceTitle: 'A的获胜比例随局数的变化',
      games: '已玩局数',
      wins: 'A获胜的局数',
      interval: `${roundPercent(0.95)}置信区间`,
      sweep: '试遍所有门槛',
      sweepTitle: (b) => `各门槛对阵“${b}”`,
      sweepHint: '门槛就是A存分时的本轮得分。哪个门槛对B最有效？先猜一猜，再按“试遍所有门槛”。',
      slowSweep: '在这些规则下可能需要几分钟。你可以随时停止。',
      players: (a, b) => `A：${a}。B：${b}`,
      threshold: 'A的存分门槛',
      chance: 'A的精确胜率',
      starts: 'A先手',
      follows: 'B先手',
      peak: (threshold) => `最佳：${number(threshold)}`,
      best: (threshold, chance) =>
        `所有门槛中，${number(threshold)}分对B最有效：总胜率${percent(chance)}。`,
    },

    policy: {
      tab: '完美策略',
      question: '什么是完美策略？',
      prompt: '什么时候停最好，取决于双方的总分。在图上选一个点，看看为什么。',
      score: '你的总分',
      you: '你',
      opponent: '对手',
      opponentScore: '对手的总分',
      play: (times) => `从这里玩${number(times)}局`,
      firstHold: '此时会存分的最低本轮得分',
      findOdd: '找个意外',
      noOdd: '在这些规则下，完美策略不会在两个该存分的分数之间选择掷骰。',
      chance: '你从这里开始的胜率',
      found: (score, opponentScore, chance) =>
        `${number(score)}比${number(opponentScore)}且轮到你时，你的胜率是${percent(chance)}。`,
      plan: (stretches) =>
        stretches.some(({ holds }) => holds)
          ? `完美策略${stretches.map(({ holds, first, last }) => `在${span(first, last)}分时${holds ? '存分' : '掷骰'}`).join('，')}。`
          : '完美策略在这里从不存分，而是一直掷到获胜。',
      odd: '意外：超过某个该存分的分数后，它又会继续掷骰。',
      tally: (games, wins) => `你在${number(games)}局中赢了${number(wins)}局。`,
      mapTitle: '完美策略开始存分时的本轮得分',
      mapHelp: '比分图。用方向键移动所选的点，按住Shift每次移动十格。',
      band: (from, below) =>
        !below
          ? `${number(from ?? 1)}+`
          : from
            ? `${number(from)}–${number(below - 1)}`
            : `低于${number(below)}`,
      never: '从不存分',
      against: (score) => `对手${number(score)}分`,
      movesTitle: (score, opponentScore) =>
        `${number(score)}比${number(opponentScore)}时掷骰还是存分`,
      turnTotal: '本轮得分',
      winChance: '你的胜率',
      roll: '掷骰',
      hold: '存分',
      holdIsBest: '存分最好',
    },

    young: {
      rules: (bust) => `每掷一次都会加分。停下来就能留住分数。掷出${a(bust)}，分数就没了。`,
      chances: {
        impossible: '不可能',
        unlikely: '不太可能',
        even: '一半一半',
        likely: '很可能',
        certain: '一定',
      },
      outOf: (ways, all) => `${number(all)}种里有${number(ways)}种`,
      roll: (times) => (times > 1 ? `掷${number(times)}次` : '掷一次'),
      place: '你觉得呢？选一个。',
      experiment: '现在多试几次。',
      sentence: '你看到了什么？',
      full: '已经堆满了。重新开始才能再掷。',
      dice: {
        question: '会掷出什么？',
        prompt: () => '掷一掷，看每一堆怎样变多。',
        title: () => '你掷出的结果',
        found: (rolls, busts, bust) =>
          `已掷${number(rolls)}次，其中${a(bust)}有${number(busts)}次。`,
        ask: (bust) => `你掷一次。掷出${a(bust)}的可能性有多大？`,
        check: (run, bust) =>
          `小山掷了${number(run)}次都没有${a(bust)}。现在掷出${a(bust)}的可能性有多大？`,
        why: () => '每一次都是新的开始，前面的结果不会改变它。',
      },
      risk: {
        question: () => '再掷一次，还是停下？',
        prompt: (total) => `你有${number(total)}分。看看再掷一次会怎样。`,
        title: '接下来发生了什么',
        more: '分数变多',
        lost: '全都没了',
        ask: (total) => `你有${number(total)}分，再掷一次。分数变多的可能性有多大？`,
        check: (total, gain, bust) =>
          `你有${number(total)}分，又得了${number(gain)}分，然后掷出${a(bust)}。现在你有几分？`,
        why: (bust) => `掷出${a(bust)}，这一回合的分数就全没了。`,
      },
      turn: {
        question: '你能走多远？',
        prompt: (rolls) => `每个回合掷${number(rolls)}次，然后停下。`,
        roll: (turns) => `掷${number(turns)}个回合`,
        title: '你的回合',
        kept: '留住了分数',
        about: (turns) => `大约${number(turns)}个`,
        ask: (rolls, turns) =>
          `掷${number(rolls)}次就停下。${number(turns)}个回合里，有几个能留住分数？`,
        check: (gains) => `你先后得了${gains}分，然后停下。你留住了几分？`,
        why: () => '停下时，你留住的是每次得分加起来的总数。',
      },
    },
    lesson: {
      steps: { predict: '预测', test: '实验', check: '检查', explain: '解释' },
      prediction: '你的预测',
      save: '保存预测',
      change: '修改预测',
      chooseFirst: '请先选一项。',
      place: '把你的标记放到线上。',
      experiment: '先做实验，再看答案。',
      more: '继续实验',
      back: '回到问题',
      reveal: '显示答案',
      answer: '答案',
      submit: '检查答案',
      firstCounts: '以第一次回答为准。',
      start: {
        title: '你是谁？',
        start: '开始',
        noName: '没有名字的作业',
        orCarryOn: '或者继续你的作业：',
        isItYours: (name) => `这里已有${name}的作业。是你的吗？`,
        another: (name) => `我是另一个${name}`,
        remove: '老师：删除所有人的作业',
        askRemove: '从这台设备删除所有学生的作业吗？删除后无法恢复。',
      },
      right: '正确',
      wrong: '不正确',
      rightWas: (text) => `正确答案：${text}`,
      sentence: '用一句话说说，你发现了什么？',
      next: '下一步',

      report: {
        tab: '报告',
        title: '你的报告',
        name: '你的姓名',
        activity: '活动',
        sentence: '你的结论',
        notYet: '未完成',
        score: (right, all) => `答对${number(right)}题，共${number(all)}题。`,

        question: '问题',
        first: '最初的预测',
        checkQuestion: '检验题',
        chosen: '你的选择',
        correct: '正确选项',
        handIn: '提交',
        nameFirst: '请先输入姓名，老师才知道这是谁的。',
        giveCode: '把这个码对准老师的摄像头。也可以复制它，或存成文件发送。',
        yourCode: '你的报告码',
        copyCode: '复制报告码',
        asText: '报告码的文字',
        part: (at, all) => `第${number(at)}部分，共${number(all)}部分。请别动。`,
        nextPart: '下一部分',
        saveCode: '保存为文件',
        copied: '已复制。',
        copyByHand: '已选中，请按 Ctrl+C 复制。',
        unanswered: (left) => `还有${number(left)}道检验题未回答。`,
        askHandIn: '提交后，课程可能会锁定你的作业。现在提交吗？',
        handedIn: '已提交。这个码是报告的副本，老师要时可以给他。',
        print: '打印',
        newPupil: '换一位同学',
        whose: '这个标签页里留有作业。是你的吗？',
        carryOn: '是我的，继续',
        askNewPupil: '清空这份报告并重新开始吗？',
        yes: '是',
        no: '否',
      },

      course: {
        task: '回答每道检验题，然后提交报告。',
        shortened: '你的句子太长，无法完整保存，课程只保留每句的开头。',
      },

      dice: {
        ask: (run, bust) =>
          `你已连续${number(run)}次没掷出${a(bust)}。下一次掷出${a(bust)}的可能性有多大？`,
        more: '比平时大',
        same: '和平时一样',
        less: '比平时小',
        check: (run, next, bust) =>
          `小明刚刚连续${number(run)}次没掷出${a(bust)}。接下来${number(next)}次也都掷不出的概率是多少？`,
        why: '只需考虑接下来的几次，把它们的概率相乘。',
        countsPast: '这把已经掷过的也算进去了。那些已经过去，骰子不会记得。',
        oneRoll: '这是掷一次的概率。必须每一次都安全才行。',
        adds: '这是把风险相加了。应该把安全的概率相乘。',
      },

      risk: {
        ask: '还没有存分时，本轮得分到多少，再掷一次就不值得了？',
        check: (times) =>
          `假设每次掷骰的得分都变成原来的${number(times)}倍。本轮得分到多少时，再掷一次的得失正好持平？`,
        why: '平均收益变成几倍，与它持平的本轮得分也变成几倍。',
        unchanged: '这是按平常得分算的答案。收益更大，就值得冒更大的风险。',
        adds: '收益是成倍增加的，所以与它持平的本轮得分也成倍增加。',
        divides: '收益更大，掷骰就更划算，所以应该更晚停。',
      },

      turn: {
        ask: (threshold) =>
          `你一直掷到至少${number(threshold)}分再存分。百分之几的轮次会存不到分？`,
        check: (threshold) =>
          `满${number(threshold)}分存分，只统计存到分的轮次。这些轮次平均存下多少分？`,
        why: '用所有轮次的平均分，除以存到分的轮次所占的比例。',
        allTurns: '这是所有轮次的平均分。没存到分的轮次把它拉低了。',
        noOvershoot: '这是它们至少能存下的分数。最后一掷常常会超过它。',
        multiplies: '去掉零分后，平均分一定会升高，而不是降低。',
      },

      duel: {
        ask: (first, second) =>
          `A满${number(first)}分存分，B满${number(second)}分存分，双方轮流先手。A能赢百分之几的对局？`,
        check: (wins, games) =>
          `两种新策略轮流先手，X对Y在${number(games)}局中赢了${number(wins)}局。这说明什么？`,
        better: 'X很可能更好',
        equal: '两者一样好',
        tooFew: '局数太少，无法判断',
        interval: (low, high) =>
          `X的${roundPercent(0.95)}置信区间为${percent(low)}至${percent(high)}。`,
        luck: '局数这么少，光靠运气也常能领先这么多。',
        notLuck: '局数这么多，光靠运气几乎不可能领先这么多。',
        unproved: '结果接近，并不能说明两者一样好。',
      },

      policy: {
        ask: (score, opponentScore) =>
          `你有${number(score)}分，对手有${number(opponentScore)}分。本轮得分到多少时，完美策略开始存分？`,
        never: '从不存分，一直掷到获胜',
        check: (score, opponentScore, total) =>
          `你有${number(score)}分，本轮得分为${number(total)}分，对手有${number(opponentScore)}分。完美策略选择掷骰。为什么？`,
        lastChance: '如果存分，对手很可能先获胜',
        gains: '再掷一次，平均来说仍能加分',
        notGains: '到了这个分数，再掷一次平均来说会丢分。',
        streak: '好运很可能会继续',
        notStreak: '骰子没有记忆。',
        aim: '完美策略要让什么尽可能大？',
        winning: '获胜的概率',
        points: '每轮的得分',
        notPoints: '只要能提高胜率，它就愿意放弃分数。',
        margin: '获胜时的分差',
        notMargin: '赢一分和赢很多分都一样是赢。',
        why: '它追求的是胜率，而不是分数。',
      },
    },
  };
});
