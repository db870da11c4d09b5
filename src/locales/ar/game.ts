// Arabic, model-translated. Sentences about a named player use nouns, as a verb would need a gender.
import type { Phrases, Who } from '../../elements/dice/index.js';
import { addLanguage } from '../../core/language/registry.js';

/** Keeps a name or a figure in another script from reordering the sentence around it. */
const isolated = (text: string) => `\u2068${text}\u2069`;

addLanguage<Phrases>('game', 'ar', ({ n, percent, list, plural }) => {
  const points = (count: number) =>
    plural(count, { one: 'نقطة واحدة', two: 'نقطتان', few: '# نقاط', other: '# نقطة' });
  const people = (count: number) =>
    plural(count, {
      one: 'شخص واحد',
      two: 'شخصان',
      few: '# أشخاص',
      many: '# شخصًا',
      other: '# شخص',
    });
  const whose = ({ name, you }: Who, yours: string, noun: string) =>
    you ? yours : `${noun} ${isolated(name)}`;
  return {
    rtl: true,
    game: 'لعبة النرد «بيغ»',
    you: 'أنت',
    computer: 'الحاسوب',
    player: (number) => `اللاعب ${n(number)}`,

    roll: 'ارمِ',
    hold: 'احتفظ',
    undo: 'تراجع',
    skip: 'تخطَّ',

    newGame: 'لعبة جديدة',
    resetWins: 'تصفير الفوز',
    face: (face) => `ظهر ${n(face)}`,
    car: (count) => `عدد الركاب: ${n(count)}`,
    wins: 'مرات الفوز',
    best: 'الأفضل',
    askNewGame: 'هل تريد ترك هذه اللعبة؟',
    askResetWins: 'هل تريد تصفير مرات فوزك؟',
    yes: 'نعم',
    no: 'لا',

    goal: (target) => `يفوز أول من يبلغ ${n(target)}.`,
    turn: (who) => `${whose(who, 'دورك', 'دور')}.`,
    rollFor: ({ name }) => `ارمِ نيابةً عن ${isolated(name)}.`,
    enterRoll: 'المس الرقم الذي يظهر.',
    enterCar: 'كم شخصًا في السيارة التالية؟',
    secondDie: 'والآن النرد الثاني.',
    rolled: (who, dice) => `${whose(who, 'رميتك', 'رمية')}: ${list(dice.map(n))}.`,
    saw: (who, count) =>
      `${whose(who, 'سيارتك', 'سيارة')}: ${count > 1 ? people(count) : 'السائق وحده'}.`,
    turnTotal: (total) => `مجموع الدور: ${n(total)}.`,
    lost: (total) => (total ? `الخسارة: ${points(total)}.` : 'لا نقاط.'),
    wiped: (total) => `عودة إلى الصفر. الخسارة: ${points(total)}.`,
    banked: (who, total, score) =>
      `أُضيف ${n(total)} إلى ${whose(who, 'رصيدك', 'رصيد')}. الرصيد: ${n(score)}.`,
    won: (who, score) => `الفوز من ${whose(who, 'نصيبك', 'نصيب')}: ${points(score)}!`,
    restarted: 'بدأت الصفحة الأخرى لعبة جديدة.',
    scores: 'النتائج',
    scoreOf: (who, score) => `${who.name}: ${n(score)}.`,
    reviewIsReady: 'المراجعة قبل زر اللعبة الجديدة مباشرة.',
    lastTurn: (who, rolls) => `${whose(who, 'دورك', 'دور')} الأخير: ${rolls.replaceAll(',', '،')}.`,

    solving: 'جارٍ حساب الاحتمالات',
    notLoaded: 'تعذّر تحميل جزء من اللعبة. تحقّق من الاتصال أو أعد تحميل الصفحة.',
    waits: (who) => `${who.name} في انتظار التحميل.`,
    chance: (who) => `احتمال ${whose(who, 'فوزك', 'فوز')}`,
    moveByMove: (from, to) => `خطوة بخطوة، من ${isolated(from)} إلى ${isolated(to)}.`,
    luck: (dice, choices) => `من النرد: ${isolated(dice)}. من القرارات: ${isolated(choices)}.`,
    slip: (who, own, rival, total, rolled, cost) =>
      `${whose(who, 'قرارك', 'قرار')} عند ${n(total)}، والنتيجة ${n(own)} مقابل ${n(rival)}: ${rolled ? 'الرمي' : 'الاحتفاظ'}. ` +
      `كان ${rolled ? 'الاحتفاظ' : 'الرمي'} أفضل بفارق ${isolated(percent(cost))}.`,
    noSlips: 'لا قرارات مكلفة.',

    askWin: (face) => `بالعدد ${n(face)} تُحسم اللعبة. هل هذا صحيح؟`,
    turnTotalLabel: 'مجموع الدور',
    tookBack: (dice) => `تم التراجع عن ${list(dice.map(n))}.`,
    tookBackHold: 'تم التراجع عن الاحتفاظ.',
    unsaved: 'لا يُحفظ شيء على هذا الجهاز.',
    tooLong: 'هذه اللعبة أطول من أن تُحفظ. يمكنك متابعة اللعب.',
    startsInTurn: 'يتناوب اللاعبون على البدء.',
    fromDice: (change) => `من النرد: ${change}.`,
    fromChoicesOf: ({ name, you }, change) =>
      `${you ? 'من قراراتك' : `من قرارات ${name}`}: ${change}.`,
    wholeTurn: (cost) => `كلّف ذلك الدور كله ${percent(cost)}.`,
    aboutTheSame: (total) => `عند ${n(total)} كان الرمي والاحتفاظ متقاربين.`,
    holdThere: (total) => `الأفضل هناك الاحتفاظ عند ${n(total)}.`,
    extremes: (lowest, highest) => `الأدنى: ${lowest}. الأعلى: ${highest}.`,
    quiz: 'ترمي أم تحتفظ؟ اختر ثم اعرف إن كان ذلك الأفضل.',
    wasBest: (rolled, total) =>
      `نعم! عند ${n(total)} كان ${rolled ? 'الرمي' : 'الاحتفاظ'} هو الأفضل.`,
    wasWorse: (rolled, total, cost) =>
      `عند ${n(total)} كان ${rolled ? 'الاحتفاظ' : 'الرمي'} أفضل بنسبة ${percent(cost)}.`,

    menu: {
      options: 'الخيارات',
      opponent: 'الخصم',
      chances: 'مع احتمال فوزك إذا لعبت لعبًا مثاليًا.',
      rivals: {
        timid: 'الحذِر',
        reckless: 'المتهوّر',
        steady: 'الثابت',
        cunning: 'الماكر',
        perfect: 'المثالي',
        other: 'آخر',
      },
      noComputer: 'بلا حاسوب',
      friends: 'الأصدقاء',
      yourName: 'اسمك',
      friendsName: 'اسم الصديق',
      add: 'أضف',
      remove: (name) => `أزل ${name}`,
      badName: (most) => `أقصى عدد للاعبين ${n(most)}، ولا يصح الاسم «computer».`,
      game: 'اللعبة',
      variants: {
        'one-die': 'نرد واحد',
        'two-dice': 'نردان',
        'big-pig': 'الأزواج المضاعفة',
        piglet: 'عملة معدنية',
        carpool: 'السيارات المارة',
      },
      target: 'الهدف',
      badTarget: (most) => `يجب أن يكون الهدف عددًا صحيحًا من ${n(1)} إلى ${n(most)}.`,
      starter: 'من يبدأ',
      starters: { first: 'اللاعب الأول', rotate: 'بالتناوب' },
      realDice: 'نرد حقيقي',
      coach: 'المدرّب',
      coaches: { off: 'متوقف', review: 'مراجعة', quiz: 'اختبار', live: 'مباشر' },
      noCoach: 'يحتاج المدرّب إلى لاعبَين وهدف غير مرتفع جدًا.',
      noPerfect: (most) => `اللعب المثالي متاح حتى هدف ${n(most)}. فوق ذلك يكتفي الخصم بمجاراتك.`,
      speed: 'السرعة',
      speeds: { slow: 'بطيئة', normal: 'عادية', fast: 'سريعة' },
      sound: 'الصوت',
      language: 'اللغة',
      statistics: 'إحصاءاتك',
      games: 'الألعاب',
      streak: 'السلسلة الحالية',
      longestStreak: 'أطول سلسلة',
      bestTurn: 'أفضل دور',
      holdsAt: (total) => `يحتفظ عند ${n(total)}`,
      winsAgainst: (rival) => `الفوز على ${rival}`,
      outOf: (wins, games) => `${n(wins)} من ${n(games)}`,
    },

    help: 'طريقة اللعب',
    rules: {
      'one-die': 'ارمِ ما دمت تجرؤ. تُضاف كل رمية إلى مجموع الدور، لكن الرقم واحد يضيّعه وينهي دورك.',
      'two-dice':
        'ارمِ ما دمت تجرؤ. يُضاف النردان إلى مجموع الدور، لكن الرقم واحد يضيّعه وينهي دورك. وإذا ظهر على النردين معًا ضاع رصيدك أيضًا.',
      carpool:
        'راقب مسار السيارات المشتركة. يُضاف عدد ركاب كل سيارة إلى مجموع الدور، لكن السائق وحده يُحسب واحدًا، فيضيع المجموع وينتهي دورك.',
    },
    withBust: {
      'one-die': (bust) =>
        `ارمِ ما دمت تجرؤ. تُضاف كل رمية إلى مجموع الدور، لكن ظهور ${n(bust)} يُضيّعه وينهي دورك.`,
      'two-dice': (bust) =>
        `ارمِ ما دمت تجرؤ. يُضاف النردان إلى مجموع الدور، لكن ظهور ${n(bust)} يُضيّعه وينهي دورك. وظهور ${n(bust)} على النردين يُضيّع رصيدك أيضًا.`,
      'big-pig': (bust) =>
        `ارمِ ما دمت تجرؤ. يُضاف النردان إلى مجموع الدور، لكن ظهور ${n(bust)} على نرد واحد يُضيّعه وينهي دورك. وظهوره على النردين يضيف ${n(25)}، وأي زوج آخر يضيف ضعف مجموعه.`,
      oneScores: `يُحتسب الرقم ${n(1)} كأي رقم آخر.`,
      tipHold: (total, risk, bust) =>
        `احتفظ قرب ${n(total)}. احتمال الخسارة بسبب ${n(bust)} هو ${percent(risk)}، فبعد ذلك تخسر الرمية في المتوسط أكثر مما تكسب.`,
      tipDue: (bust) => `لا «يحين» موعد ${n(bust)} أبدًا: الاحتمال هو نفسه في كل مرة.`,
    },
    coin: {
      side: (heads) => (heads ? 'صورة' : 'كتابة'),
      flipped: (who, heads) =>
        `${who.you ? 'رميتك' : `رمية ${who.name}`}: ${heads ? 'صورة' : 'كتابة'}.`,
      enter: 'المس الوجه الذي يظهر.',
      rules: `ارمِ العملة ما دمت تجرؤ. الصورة تضيف ${n(1)} إلى مجموع الدور، والكتابة تُضيّعه وتنهي دورك.`,
      tipHold: (total) => `احتفظ قرب ${n(total)}. بعد ذلك لا تكسب الرمية في المتوسط أكثر مما تخسر.`,
      tipDue: 'لا «يحين» موعد الكتابة أبدًا: الاحتمال هو نفسه في كل مرة.',
    },

    banking: (target) =>
      `بعد الرمي، يضيف زر «احتفظ» مجموع الدور إلى رصيدك وينهي دورك. إذا بلغت ${n(target)} فزت فورًا.`,
    faces: (faces) => `تُحسب الاحتمالات من هذه الأوجه: ${list(faces.map(n))}.`,
    starts: (who) => `البداية دائمًا من ${whose(who, 'نصيبك', 'نصيب')}.`,
    holdsAt: (name, total) => `خطة ${isolated(name)}: الاحتفاظ عند ${n(total)} مهما كانت النتيجة.`,
    holdsAfter: (name, rolls) =>
      `خطة ${isolated(name)}: الاحتفاظ بعد ${plural(rolls, { one: 'رمية واحدة', two: 'رميتين', few: '# رميات', other: '# رمية' })} مهما كانت النتيجة.`,
    keepsPace: (name) =>
      `خطة ${isolated(name)}: مخاطرة أكبر عند التأخر، ومخاطرة بكل شيء قرب النهاية.`,
    playsBest: (name) => `خطة ${isolated(name)}: اللعب الأمثل ضد أقوى منافس.`,
    playsCustom: (name) => `خطة ${isolated(name)}: استراتيجية خاصة بهذه الصفحة.`,
    controls: 'المس زرًا أو انقر عليه، أو استخدم مفتاحي الجدولة والإدخال.',
    manualControls: 'أدخل كل رقم يظهر، وأرقام الحاسوب أيضًا. يلغي زر «تراجع» آخر إدخال.',
    tips: 'نصائح',
    tipHold: (total, risk) =>
      `احتفظ بنقاطك قرب ${n(total)}. احتمال ظهور الواحد ${isolated(percent(risk))}، فبعد ذلك تخسر الرمية في المتوسط أكثر مما تكسب.`,
    tipWipe: 'احتفظ مبكرًا إذا كان رصيدك كبيرًا.',
    tipBehind: 'خاطر أكثر إذا كنت متأخرًا كثيرًا أو اقترب منافس من الفوز.',
    tipFinish: 'لا تتوقف قبل الهدف بقليل.',
    tipDue: 'لا «يحين موعد» الواحد أبدًا: الاحتمال نفسه في كل مرة.',
    history: `وصف جون سكارني اللعبة عام ${n(1945)}، وحسب تود نيلر وكليفتون بريسر طريقة لعبها المثلى.`,
  };
});
