// Arabic, model-translated.
import { numberFormat } from '../../core/language/format.js';
import { addLanguage } from '../../core/language/registry.js';
import type { Phrases } from '../../elements/puzzle/index.js';

addLanguage<Phrases>('puzzle', 'ar', ({ tag, n }) => {
  const decimal = numberFormat(tag, { maximumFractionDigits: 2 });
  return {
    rtl: true,
    title: 'لغز النرد',
    question: 'ترمي أم تحتفظ؟',
    you: 'أنت',
    rival: 'المنافس',
    turnTotal: 'مجموع الدور',
    roll: 'ارمِ',
    hold: 'احتفظ',
    next: 'التالي',
    place: (at, all) => `اللغز ${n(at)} من ${n(all)}`,
    firstTo: (dice, target) => `${dice}، والفوز لمن يبلغ ${n(target)}.`,
    faces: (faces) => `الأوجه: ${faces}.`,
    bust: (face) => `ظهور ${n(face)} يُضيع مجموع الدور.`,
    tails: 'ظهور الكتابة يُضيع مجموع الدور.',
    wipe: 'وظهوره مرتين يُضيع رصيدك أيضًا.',
    doubles: (face) => `لكن ظهور ${n(face)} مرتين يضيف ${n(25)}، وتُضاعَف الأزواج الأخرى.`,
    rivalPlays: {
      holdsAt: (total) => `منافسك يحتفظ عند ${n(total)}.`,
      holdsAfter: (rolls) => `منافسك يحتفظ بعد الرمية ${n(rolls)}.`,
      keepsPace: () => 'منافسك يخاطر أكثر حين يتأخر.',
      playsBest: () => 'منافسك يلعب لعبًا مثاليًا.',
    },
    wins: (chance) => `فوز ${chance}`,
    right: (move) => `صحيح! الأفضل: ${move}.`,
    wrong: (move) => `ليس هذه المرة. الأفضل: ${move}.`,
    either: 'كلاهما صحيح.',
    streak: (days) => `أيام متتالية: ${n(days)}`,
    result: 'نتيجتك',
    copy: 'انسخ',
    copied: 'تم النسخ.',
    copyByHand: 'انسخها بـ Ctrl+C.',
    unsaved: 'لا يُحفظ شيء على هذا الجهاز.',
    dice: {
      'one-die': 'نرد واحد',
      'two-dice': 'نردان',
      'big-pig': 'نردان',
      piglet: 'عملة معدنية',
    },
    reasons: {
      close: 'الاحتمالان متقاربان جدًا.',
      gains: (gain, loss) =>
        `في المتوسط تكسب رمية أخرى ${decimal(gain)} وتخسر ${decimal(loss)} فقط.`,
      loses: (gain, loss) =>
        `في المتوسط تخسر رمية أخرى ${decimal(loss)} وتكسب ${decimal(gain)} فقط.`,
      nearlyThere: (left) => `ينقصك ${n(left)} فقط، والاحتفاظ يمنح منافسك دورًا آخر.`,
      rivalIsNear: (left) => `ينقص منافسك ${n(left)} فقط، فلن تبقى لك أدوار كثيرة.`,
      behind: 'أنت متأخر، والدور الآمن لا يكفي للّحاق.',
      ahead: 'بالاحتفاظ تكون متقدمًا، والنقاط المضمونة أثمن من الزائدة.',
      even: 'في المتوسط تربح رمية أخرى بقدر ما تخسر، فالنتيجة هي التي تحسم.',
      winning: 'النقاط تقول غير ذلك، لكن المهم احتمال الفوز.',
    },
  };
});
