// Arabic, model-translated. The players A and B are أ and ب, and X and Y are س and ص.
import type { Phrases } from '../../elements/lab/index.js';
import { numbersFor } from '../../core/language/numbers.js';
import { addLanguage } from '../../core/language/registry.js';

addLanguage<Phrases>('lab', 'ar', ({ tag }) => {
  const { number, counted, decimal, percent, roundPercent } = numbersFor(tag);
  // The duals are genitive and accusative, so a count never stands as a subject.
  const count = {
    rolls: (many: number) =>
      counted(many, { one: 'رمية واحدة', two: 'رميتين', few: '# رميات', other: '# رمية' }),
    turns: (many: number) =>
      counted(many, {
        one: 'دور واحد',
        two: 'دورين',
        few: '# أدوار',
        many: '# دورًا',
        other: '# دور',
      }),
    games: (many: number) =>
      counted(many, { one: 'لعبة واحدة', two: 'لعبتين', few: '# ألعاب', other: '# لعبة' }),
    times: (many: number) =>
      counted(many, { one: 'مرة واحدة', two: 'مرتين', few: '# مرات', other: '# مرة' }),
  };
  const span = (first: number, last: number) =>
    first === last ? number(first) : `${number(first)} إلى ${number(last)}`;
  const list = (faces: number[]) => faces.map(number).join('، ');
  /** Keeps text in another script from reordering the sentence around it. */
  const isolated = (text: string) => `\u2068${text}\u2069`;
  return {
    rtl: true,
    lab: 'مختبر «بيغ»',
    figure: 'رسم عن «بيغ»',
    unsaved: 'لا يُحفظ شيء على هذا الجهاز.',
    activities: 'الأنشطة',
    bust: { single: (face) => `${number(face)} منفرد`, tails: 'كتابة' },
    rules: {
      dice: {
        'one-die': 'نرد واحد',
        'two-dice': 'نردان',
        'big-pig': 'الأزواج المضاعفة',
        piglet: 'عملة معدنية',
      },
      game: (dice, faces, target) =>
        `${dice}${faces ? ` بالأوجه ${list(faces)}` : ''}. يفوز أول من يبلغ ${number(target)}.`,
      turn: (bust) =>
        `تُضاف الرميات إلى مجموع الدور، والاحتفاظ يضيفه إلى رصيدك. ظهور «${bust}» يضيّعه وينهي دورك.`,
      wipe: (face) => `ظهور ${number(face)} على النردين يضيّع رصيدك أيضًا.`,
      doubles: (face) =>
        `ظهور ${number(face)} على النردين يضيف ${number(25)}، وأي زوج آخر يضيف ضعف مجموعه.`,
      coin: `الصورة ${number(1)}، والكتابة ${number(0)}.`,
    },

    measured: 'التجربة',
    exact: 'القيمة الدقيقة',
    unknown: '–',
    reset: 'ابدأ من جديد',
    working: 'جارٍ الحساب…',
    stop: 'أوقف',
    stopped: 'توقف الحساب قبل الوصول إلى الإجابة الدقيقة.',
    interrupted: 'أُوقفت التجربة مبكرًا. هذه نتائج ما أُنجز منها.',
    queued: 'ستبدأ تجربتك التالية بعد هذه.',
    resume: 'احسب',
    refused: (reason) => `لا يمكن حساب هذا: ${isolated(reason)}.`,
    slider: (label) => `${label}، شريط تمرير`,
    between: (min, max) => `استخدم عددًا صحيحًا من ${span(min, max)}.`,

    chart: {
      level: (name, value) => `${name}: ${value} دائمًا.`,
      range: (name, low, lowAt, high, highAt) =>
        `${name}: الأدنى ${low} عند ${lowAt}، والأعلى ${high} عند ${highAt}.`,
    },
    table: 'جدول',
    download: 'تنزيل CSV',
    copy: 'نسخ',
    of: (action, title) => `${action}: ${title}`,
    copied: 'تم النسخ. الصقه في جدول بيانات.',
    copyByHand: 'تم التحديد. انسخه بالضغط على Ctrl+C، ثم الصقه في جدول بيانات.',
    low: (name) => `${name}: الحد الأدنى`,
    high: (name) => `${name}: الحد الأعلى`,
    yesOrNo: (value) => (value ? 'نعم' : 'لا'),
    tooLarge: (most) => `أكبر عدد من الخلايا يمكن نسخه هو ${number(most)}. استخدم «تنزيل CSV».`,
    previous: 'السابق',
    next: 'التالي',
    rows: (first, last, all) => `الصفوف ${span(first, last)} من ${number(all)}`,

    strategy: {
      kinds: {
        holdsAt: 'الاحتفاظ عند ن من النقاط',
        holdsAfter: 'الاحتفاظ بعد ن من الرميات',
        keepsPace: 'مجاراة الخصم',
        playsBest: 'اللعب المثالي',
      },
      count: { points: 'النقاط', rolls: 'الرميات' },
      titles: {
        holdsAt: (total) => `الاحتفاظ عند ${number(total)}`,
        holdsAfter: (rolls) => `الاحتفاظ بعد ${count.rolls(rolls)}`,
      },
    },

    dice: {
      tab: 'النرد',
      question: (bust) => `هل يحين موعد ظهور «${bust}»؟`,
      prompt: (bust) => `بعد سلسلة طويلة دون «${bust}»، هل يزيد احتمال ظهور «${bust}»؟ ارمِ لترى.`,
      roll: (times) => `ارمِ ${count.times(times)}`,
      rolled: (faces) => `ظهر ${faces}.`,
      anyRoll: (bust) => `رميات فيها «${bust}»`,
      afterRun: (run, bust) => `بعد ${count.rolls(run)} أو أكثر دون «${bust}»`,
      unrolled: 'لا رميات بعد.',
      noRun: (rolls, run, bust) =>
        `الرميات حتى الآن: ${number(rolls)}. واصل حتى تأتي رمية بعد سلسلة من ${count.rolls(run)} دون «${bust}».`,
      found: (rolls, run, cases, share, bust) =>
        `من أصل ${count.rolls(rolls)}، جاءت ${number(cases)} بعد سلسلة من ${count.rolls(run)} أو أكثر دون «${bust}»، وكانت نسبة ظهور «${bust}» فيها ${percent(share)}.`,
      noMemory: (chance) => `الاحتمال ${percent(chance)} في كل مرة: ليس للنرد ذاكرة.`,
      facesTitle: 'تكرار ظهور كل وجه',
      face: 'الوجه',
      shareOfDice: 'النسبة من أحجار النرد المرمية',
      count: 'التكرار',
      runsTitle: (bust) => `تكرار ظهور «${bust}» في الرمية التالية`,
      run: (fewest, bust) => `رميات متتالية دون «${bust}» (حدثت ${count.times(fewest)} أو أكثر)`,
      busts: (bust) => `مرات ظهور «${bust}» في الرمية التالية`,
      shareOfBusts: (bust) => `نسبة الرميات التالية التي فيها «${bust}»`,
      cases: 'مرات حدوث هذه السلسلة',
    },

    own: {
      series: 'رمياتك',
      open: 'استخدم رمياتك',
      label: 'اكتب أو الصق رميات حقيقية بترتيب ظهورها.',
      pairs: 'كل عددين رمية واحدة.',
      coin: 'استخدم 1 للصورة و0 للكتابة.',
      use: 'احسب هذه الرميات',
      useMarked: 'احسب الخلايا المحددة',
      show: 'اعرض رمياتك',
      look: 'راجع الجدول. حدّد الصفوف والأعمدة التي فيها رميات، ثم احسبها.',
      askClear: (rolls) => `هل تريد مسح رمياتك المحسوبة (${number(rolls)})؟`,

      tickColumns: 'أي الأعمدة فيها الرميات؟ حدِّدها.',
      total: (rolls) => `عدد الرميات: ${number(rolls)}.`,
      undo: 'تراجع',
      oneRun: 'سلسلة الرميات الواحدة هي',
      runs: { row: 'كل صف', column: 'كل عمود', all: 'الجدول كله، صفًا بعد صف' },
      isTally: 'هذا جدول تكراري: كل وجه وعدد مرات ظهوره',
      read: (rolls) => `تمت قراءة ${count.rolls(rolls)}.`,
      added: 'أُضيفت إلى رمياتك السابقة.',
      noOrder: 'ليس للجدول التكراري ترتيب، لذا يُحسب في مخطط الأوجه فقط.',
      empty: `لا رميات هنا بعد. اكتب بعضها، مثل ${isolated('4 2 6 1 3')}.`,
      tooMany: (limit) => `هذا أكثر من ${count.rolls(limit)}. الصق عددًا أقل.`,
      unpaired: (dice) =>
        `في كل رمية نردان، لكن عدد القيم ${number(dice)}. هناك قيمة ناقصة أو زائدة.`,
      badTally: 'يحتاج الجدول التكراري إلى عمودين أو صفين: الأوجه وتكراراتها.',
      notAFace: (value, row, place, faces) =>
        `«${isolated(value)}» (الصف ${number(row)}، القيمة ${number(place)}) ليس وجهًا. الأوجه هي ${list(faces)}، مع مسافة أو فاصلة (,) بين الرميات.`,
      table: 'الجدول الملصق',
      row: (row) => `الصف ${number(row)}`,
      column: (column) => `العمود ${number(column)}`,
      more: 'بقية الجدول غير معروضة.',
    },

    risk: {
      tab: 'المخاطرة',
      question: 'هل تستحق رمية أخرى المخاطرة؟',
      prompt: (bust) =>
        `كلما زادت نقاطك زاد ما تخسره بظهور «${bust}». غيّر مجموع الدور لتجد نقطة التحول.`,
      turnTotal: 'مجموع الدور',
      banked: 'الرصيد',
      tryIt: (times) => `جرّب ${count.times(times)}`,
      gain: 'متوسط الربح',
      loss: 'متوسط الخسارة',
      found: (total, gain, loss, lead) =>
        `عندما تخاطر بمجموع ${number(total)} في هذا الدور، تربح رمية أخرى ${decimal(gain)} نقطة في المتوسط وتخسر ${decimal(loss)}. ` +
        (lead > 0 ? 'إنها تستحق المخاطرة.' : lead < 0 ? 'إنها لا تستحق المخاطرة.' : 'لا فرق.'),
      best: (first, last, mean) =>
        (first === last
          ? `الاحتفاظ عند ${number(first)} يعطي أعلى نتيجة`
          : `الاحتفاظ عند ${number(first)} ${last === first + 1 ? 'أو' : 'إلى'} ${number(last)} يعطي أعلى نتيجة بالتساوي`) +
        `: ${decimal(mean)} نقطة في الدور.`,
      tries: (tries) => `جرّبت ذلك ${count.times(tries)}.`,

      trySeveral: 'جرِّب عدة مجاميع للدور، وابحث أين تتجاوز الخسارة الربح.',
      rollTitle: 'ما تربحه رمية أخرى وما تخسره',
      points: 'النقاط',
      yours: 'مجموع دورك',
      even: (total) => `التعادل عند ${number(total)}`,
      thresholdTitle: 'نقاط الدور لكل حد توقف',
      threshold: 'الاحتفاظ عند',
      mean: 'متوسط النقاط في الدور',
      peak: (first, last) => `الأفضل: ${span(first, last)}`,
    },

    turn: {
      tab: 'الدور',
      question: 'ماذا يجلب الدور؟',
      prompt: 'اختر متى تتوقف، ثم العب الدور الأول من اللعبة مرة بعد مرة.',
      strategy: 'الاستراتيجية',
      play: (times) => `العب ${times === 1 ? 'دورًا واحدًا' : count.turns(times)}`,
      nothing: 'أدوار بلا نقاط',
      mean: 'متوسط النقاط في الدور',
      exactly: (name, nothing, mean) =>
        `استراتيجية «${name}» لا تضيف شيئًا إلى الرصيد في ${percent(nothing)} من المرات، وتضيف ${decimal(mean)} نقطة في المتوسط.`,
      found: (turns, nothing) =>
        `الأدوار التي لم تضف شيئًا إلى رصيدك: ${number(nothing)} من ${number(turns)}.`,
      title: 'النقاط المضافة إلى الرصيد في دور واحد',
      points: 'النقاط المضافة',
      share: 'نسبة الأدوار',
      count: 'الأدوار',
    },

    duel: {
      tab: 'المبارزة',
      question: 'أي استراتيجية تفوز؟',
      prompt: `يقول كثيرون إن الاحتفاظ عند ${number(21)} هو الأفضل. اختبر ذلك، أو اختبر أي استراتيجيتين. يتناوب اللاعبان على البدء.`,
      a: 'اللاعب أ',
      b: 'اللاعب ب',
      play: (times) => `العب ${count.games(times)}`,
      first: 'فوز «أ» حين يبدأ',
      second: 'فوز «أ» حين يبدأ «ب»',
      overall: 'فوز «أ» إجمالًا',
      advantage: 'أفضلية البدء',
      exactly: (a, b, first, second) =>
        `يفوز «أ» (${a}) على «ب» (${b}) في ${percent(first)} من المرات حين يبدأ، وفي ${percent(second)} حين لا يبدأ.`,
      verdict: (lead) =>
        lead ? `استراتيجية «${lead > 0 ? 'أ' : 'ب'}» هي الأفضل.` : 'الاستراتيجيتان متكافئتان.',
      found: (games, share, low, high) =>
        `في ${count.games(games)} فاز «أ» بنسبة ${percent(share)}، وتمتد فترة الثقة ${roundPercent(0.95)} من ${percent(low)} إلى ${percent(high)}.`,
      raceTitle: 'نسبة فوز «أ» مع تزايد الألعاب',
      games: 'عدد الألعاب',
      wins: 'مرات فوز «أ»',
      interval: `فترة الثقة ${roundPercent(0.95)}`,
      sweep: 'جرّب كل الحدود',
      sweepTitle: (b) => `كل الحدود ضد «${b}»`,
      sweepHint:
        'الحد هو مجموع الدور الذي يحتفظ عنده «أ». أي حد هو الأفضل ضد «ب»؟ خمّن، ثم اضغط «جرّب كل الحدود».',
      slowSweep: 'قد يستغرق ذلك دقائق بهذه القواعد. يمكنك إيقافه.',
      players: (a, b) => `أ: ${a}. ب: ${b}`,
      threshold: 'يحتفظ «أ» عند',
      chance: 'الاحتمال الدقيق لفوز «أ»',
      starts: 'يبدأ «أ»',
      follows: 'يبدأ «ب»',
      peak: (threshold) => `الأفضل: ${number(threshold)}`,
      best: (threshold, chance) =>
        `أفضل الحدود ضد «ب» هو ${number(threshold)}: بنسبة ${percent(chance)} إجمالًا.`,
    },

    policy: {
      tab: 'اللعب المثالي',
      question: 'ما اللعب المثالي؟',
      prompt: 'يعتمد أفضل وقت للتوقف على الرصيدين معًا. اختر نقطة على الخريطة لترى السبب.',
      score: 'رصيدك',
      you: 'أنت',
      opponent: 'المنافس',
      opponentScore: 'رصيد الخصم',
      play: (times) => `العب ${count.games(times)} من هنا`,
      firstHold: 'أقل مجموع دور يحتفظ عنده هنا',
      findOdd: 'ابحث عن مفاجأة',
      noOdd: 'بهذه القواعد، لا يرمي اللاعب المثالي أبدًا بين مجموعين يحتفظ عندهما.',
      chance: 'احتمال فوزك من هنا',
      found: (score, opponentScore, chance) =>
        `عند ${number(score)} مقابل ${number(opponentScore)}، والدور لك، تفوز في ${percent(chance)} من المرات.`,
      plan: (stretches) =>
        stretches.some(({ holds }) => holds)
          ? `اللاعب المثالي ${stretches.map(({ holds, first, last }) => `${holds ? 'يحتفظ' : 'يرمي'} ${first === last ? 'عند' : 'من'} ${span(first, last)}`).join('، و')}.`
          : 'اللاعب المثالي لا يحتفظ هنا أبدًا: يرمي حتى يفوز.',
      odd: 'مفاجأة: يعود إلى الرمي فوق مجموع يحتفظ عنده.',
      tally: (games, wins) => `مرات فوزك: ${number(wins)} من ${count.games(games)}.`,
      mapTitle: 'أول مجموع دور يحتفظ عنده اللاعب المثالي',
      mapHelp: 'خريطة الأرصدة. تحرّك مفاتيح الأسهم النقطة المختارة، وبعشر خطوات مع Shift.',
      band: (from, below) =>
        !below
          ? `${number(from ?? 1)} فأكثر`
          : from
            ? span(from, below - 1)
            : `أقل من ${number(below)}`,
      never: 'لا يحتفظ أبدًا',
      against: (score) => `مقابل ${number(score)}`,
      movesTitle: (score, opponentScore) =>
        `الرمي أو الاحتفاظ عند ${number(score)} مقابل ${number(opponentScore)}`,
      turnTotal: 'مجموع الدور',
      winChance: 'احتمال فوزك',
      roll: 'ارمِ',
      hold: 'احتفظ',
      holdIsBest: 'الاحتفاظ أفضل',
    },

    young: {
      rules: (bust) => `كل رمية تضيف نقاطًا. توقف لتحتفظ بها. إذا ظهر ${bust} خسرتها.`,
      chances: {
        impossible: 'مستحيل',
        unlikely: 'غير مرجَّح',
        even: 'متساوٍ',
        likely: 'مرجَّح',
        certain: 'مؤكَّد',
      },
      outOf: (ways, all) => `${number(ways)} من ${number(all)}`,
      roll: (times) => `ارمِ ${count.times(times)}`,
      place: 'ما رأيك؟ اختر.',
      experiment: 'جرّب الآن مرات كثيرة.',
      sentence: 'ماذا رأيت؟',
      full: 'امتلأت الأكوام. ابدأ من جديد لترمي أكثر.',
      dice: {
        question: 'ماذا يظهر؟',
        prompt: () => 'ارمِ وشاهد الأكوام تكبر.',
        title: () => 'رمياتك',
        found: (rolls, busts, bust) =>
          `الرميات: ${number(rolls)}. مرات ظهور ${bust}: ${number(busts)}.`,
        ask: (bust) => `ترمي مرة واحدة. ما فرصة ظهور ${bust}؟`,
        check: (run, bust) => `رمى سامي ${count.times(run)} ولم يظهر ${bust}. ما فرصة ظهوره الآن؟`,
        why: () => 'كل رمية بداية جديدة. ما حدث قبلها لا يغيِّرها.',
      },
      risk: {
        question: () => 'ترمي مرة أخرى أم تتوقف؟',
        prompt: (total) => `نقاطك: ${number(total)}. انظر ماذا تفعل رمية أخرى.`,
        title: 'ماذا حدث بعدها',
        more: 'نقاط أكثر',
        lost: 'ضاعت كلها',
        ask: (total) => `نقاطك: ${number(total)}. ترمي مرة أخرى. ما فرصة أن تزيد؟`,
        check: (total, gain, bust) =>
          `نقاطك: ${number(total)}. ثم تربح ${number(gain)}. ثم يظهر ${bust}. كم نقطة معك الآن؟`,
        why: (bust) => `ظهور ${bust} يأخذ كل نقاط دورك.`,
      },
      turn: {
        question: 'إلى أين تصل؟',
        prompt: (rolls) => `في كل دور ترمي ${count.times(rolls)} ثم تتوقف.`,
        roll: (turns) => `ارمِ الأدوار: ${number(turns)}`,
        title: 'أدوارك',
        kept: 'بقيت النقاط',
        about: (turns) => `نحو ${number(turns)}`,
        ask: (rolls, turns) =>
          `ترمي ${count.times(rolls)} ثم تتوقف. من ${count.turns(turns)}، في كم دور تبقى معك نقاط؟`,
        check: (gains) => `تربح من رمياتك ${gains}. ثم تتوقف. كم نقطة تبقى معك؟`,
        why: () => 'عندما تتوقف تحتفظ بمجموع رمياتك كلها.',
      },
    },
    lesson: {
      steps: { predict: 'توقّع', test: 'جرّب', check: 'تحقّق', explain: 'فسّر' },
      prediction: 'توقّعك',
      save: 'احفظ توقّعي',
      change: 'غيّر توقّعي',
      chooseFirst: 'اختر إجابة أولًا.',
      place: 'ضع علامتك على الخط.',
      experiment: 'جرّب ثم اطلب الإجابة.',
      more: 'جرّب أكثر',
      back: 'عودة إلى السؤال',
      reveal: 'اعرض الإجابة',
      answer: 'الإجابة',
      submit: 'تحقّق من إجابتي',
      firstCounts: 'إجابتك الأولى هي التي تُحتسب.',
      start: {
        title: 'من أنت؟',
        start: 'ابدأ',
        noName: 'عمل بلا اسم',
        orCarryOn: 'أو تابع عملك:',
        isItYours: (name) => `يوجد هنا عمل باسم ${name}. هل هو عملك؟`,
        another: (name) => `اسمي ${name} أيضًا`,
        remove: 'للمعلم: احذف أعمال الجميع',
        askRemove: 'أتحذف أعمال كل التلاميذ من هذا الجهاز؟ لا يمكن استرجاعها.',
      },
      right: 'صحيح',
      wrong: 'غير صحيح',
      rightWas: (text) => `الإجابة الصحيحة: ${text}`,
      sentence: 'في جملة واحدة، ماذا اكتشفت؟',
      next: 'التالي',

      report: {
        tab: 'التقرير',
        title: 'تقريرك',
        name: 'اسمك',
        activity: 'النشاط',
        sentence: 'جملتك',
        notYet: 'ليس بعد',
        score: (right, all) => `الإجابات الصحيحة: ${number(right)} من ${number(all)}.`,

        question: 'السؤال',
        first: 'التوقع الأول',
        checkQuestion: 'سؤال التحقق',
        chosen: 'اخترتَ',
        correct: 'الخيار الصحيح',
        handIn: 'سلِّم',
        nameFirst: 'اكتب اسمك أولًا ليعرف معلمك لمن هذا التقرير.',
        giveCode: 'اعرض هذا الرمز أمام كاميرا معلمك. يمكنك أيضًا نسخه أو إرساله في ملف.',
        yourCode: 'رمزك',
        copyCode: 'انسخ الرمز',
        asText: 'الرمز نصًا',
        part: (at, all) => `الجزء ${number(at)} من ${number(all)}. لا تتحرك.`,
        nextPart: 'الجزء التالي',
        saveCode: 'احفظها ملفًا',
        copied: 'تم النسخ.',
        copyByHand: 'تم التحديد. انسخها بـ Ctrl+C.',
        unanswered: (left) => `أسئلة تحقق بلا إجابة: ${number(left)}.`,
        askHandIn: 'قد يقفل المقرر عملك بعد تسليمه. هل تسلِّمه الآن؟',
        handedIn: 'تم التسليم. هذا الرمز نسخة من تقريرك إن طلبها معلمك.',
        print: 'طباعة',
        newPupil: 'طالب جديد',
        whose: 'بقي عمل في هذا التبويب. هل هو عملك؟',
        carryOn: 'إنه عملي: تابع',
        askNewPupil: 'هل تريد مسح هذا التقرير والبدء من جديد؟',
        yes: 'نعم',
        no: 'لا',
      },

      course: {
        task: 'أجب عن كل سؤال تحقق، ثم سلِّم تقريرك.',
        shortened: 'جملك أطول من أن تُحفظ كاملة، لذا يحفظ المقرر بداية كل منها فقط.',
      },

      dice: {
        ask: (run, bust) =>
          `رميت ${count.times(run)} دون ظهور «${bust}». ما احتمال ظهور «${bust}» في الرمية التالية؟`,
        more: 'أكبر من المعتاد',
        same: 'كما هو دائمًا',
        less: 'أقل من المعتاد',
        check: (run, next, bust) =>
          `رمى سامي للتو ${count.times(run)} دون ظهور «${bust}». ما احتمال أن يرمي ${count.times(next)} بعد ذلك دون ظهور «${bust}» أيضًا؟`,
        why: 'الرميات القادمة وحدها هي المهمة، وتُضرب احتمالاتها بعضها في بعض.',
        countsPast: 'هذا يحسب الرميات السابقة. لقد انتهت، والنرد لا يتذكرها.',
        oneRoll: 'هذا احتمال رمية واحدة. يجب أن تكون كل الرميات آمنة.',
        adds: 'هذا يجمع المخاطر. أما احتمالات النجاة فتُضرب.',
      },

      risk: {
        ask: 'إذا كان رصيدك صفرًا، فعند أي مجموع دور لا تعود رمية أخرى تستحق المخاطرة؟',
        check: (times) =>
          `افترض أن نقاط كل رمية ضُربت في ${number(times)}. عند أي مجموع دور يتعادل ربح رمية أخرى وخسارتها؟`,
        why: 'يُضرب متوسط الربح في ذلك العدد، وكذلك المجموع الذي يعادله.',
        unchanged: 'هذه إجابة النقاط المعتادة. الربح الأكبر يستحق مخاطرة أكبر.',
        adds: 'الربح يُضرب، فالمجموع الذي يعادله يُضرب أيضًا.',
        divides: 'الربح الأكبر يجعل الرمي أفضل، لذا ينبغي أن تؤخّر التوقف.',
      },

      turn: {
        ask: (threshold) =>
          `ترمي حتى تبلغ ${number(threshold)} أو أكثر، ثم تحتفظ. ما النسبة المئوية لأدوارك التي لا تضيف شيئًا إلى رصيدك؟`,
        check: (threshold) =>
          `احتفظ عند ${number(threshold)}، واحسب فقط الأدوار التي تضيف شيئًا إلى رصيدك. كم تضيف في المتوسط؟`,
        why: 'إنه متوسط كل الأدوار مقسومًا على نسبة الأدوار التي تضيف شيئًا.',
        allTurns: 'هذا متوسط كل الأدوار. الأدوار التي لا تضيف شيئًا تخفضه.',
        noOvershoot: 'هذا أقل ما تضيفه. كثيرًا ما تتجاوزه الرمية الأخيرة.',
        multiplies: 'استبعاد الأصفار لا بد أن يرفع المتوسط، لا أن يخفضه.',
      },

      duel: {
        ask: (first, second) =>
          `يحتفظ «أ» عند ${number(first)} و«ب» عند ${number(second)}، ويتناوبان على البدء. ما النسبة المئوية للألعاب التي يفوز بها «أ»؟`,
        check: (wins, games) =>
          `تتناوب استراتيجيتان جديدتان على البدء، وتفوز «س» على «ص» في ${number(wins)} من ${count.games(games)}. ماذا يبيّن ذلك؟`,
        better: 'من المرجح جدًا أن «س» أفضل',
        equal: 'هما متكافئتان',
        tooFew: 'الألعاب أقل من أن تكفي للحكم',
        interval: (low, high) =>
          `تمتد فترة الثقة ${roundPercent(0.95)} للاستراتيجية «س» من ${percent(low)} إلى ${percent(high)}.`,
        luck: 'مع هذا العدد القليل من الألعاب، كثيرًا ما يعطي الحظ وحده تقدمًا كهذا.',
        notLuck: 'مع هذا العدد الكبير من الألعاب، لا يكاد الحظ وحده يعطي تقدمًا كهذا.',
        unproved: 'النتيجة المتقاربة لا تثبت أنهما متكافئتان.',
      },

      policy: {
        ask: (score, opponentScore) =>
          `رصيدك ${number(score)} ورصيد خصمك ${number(opponentScore)}. ما أول مجموع دور يحتفظ عنده اللاعب المثالي؟`,
        never: 'لا يحتفظ أبدًا: يرمي حتى يفوز',
        check: (score, opponentScore, total) =>
          `رصيدك ${number(score)} ومجموع دورك ${number(total)}، ورصيد خصمك ${number(opponentScore)}. اللاعب المثالي يرمي. لماذا؟`,
        lastChance: 'إذا احتفظت فالأرجح أن يفوز خصمك قبلك',
        gains: 'ما زالت رمية أخرى تربح نقاطًا في المتوسط',
        notGains: 'عند هذا المجموع، تخسر الرمية نقاطًا في المتوسط.',
        streak: 'من المرجح أن تستمر سلسلة الحظ',
        notStreak: 'ليس للنرد ذاكرة.',
        aim: 'ما الذي يجعله اللعب المثالي أكبر ما يمكن؟',
        winning: 'احتمال الفوز',
        points: 'نقاط كل دور',
        notPoints: 'يتخلى عن النقاط كلما زاد ذلك احتمال الفوز.',
        margin: 'فارق الفوز',
        notMargin: 'الفوز بفارق نقطة واحدة كأي فوز آخر.',
        why: 'إنه يلعب من أجل احتمال الفوز، لا من أجل النقاط.',
      },
    },
  };
});
