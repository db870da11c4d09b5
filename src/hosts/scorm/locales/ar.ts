// Arabic, model-translated.
import { addLanguage } from '../../../core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('course', 'ar', ({ n, plural }) => {
  const games = (count: number) =>
    plural(count, { one: 'لعبة واحدة', two: 'لعبتين', few: '# ألعاب', other: '# لعبة' });
  return {
    finish: (count) => `الهدف: إنهاء ${games(count)}.`,
    win: (count) => `الهدف: الفوز في ${games(count)}.`,
    progress: (done, count) => `أنجزت ${n(done)} من ${n(count)}.`,
    reached: 'تحقق الهدف!',
    quality: (count, choices) =>
      `الهدف: اللعب الجيد في ${games(count)} مع ${n(choices)} قرارًا على الأقل. تنخفض درجتك بقدر احتمال الفوز الذي تضيّعه بالاحتفاظ المبكر أو الرمي الزائد. الحظ لا يُحتسب، والألعاب المتروكة تُحتسب.`,
    choices: (count) => `القرارات: ${n(count)}.`,
    mark: (score) => `الدرجة حتى الآن: ${n(score)}.`,
    unmarkable: 'لا يمكن تقييم جودة اللعب في هذه اللعبة.',
    replaced: 'تغيّر هذا الدرس منذ زيارتك الأخيرة، لذا تبدأ أسئلته من جديد.',

    keepReport: 'احفظ عملك أولًا: افتح التقرير ونزِّل الجدول.',
    recording: {
      review:
        'لا يُسجَّل شيء: انتهت هذه المحاولة. للمتابعة اخرج واختر بدء محاولة جديدة ثم ادخل مرة أخرى.',
      lost: 'لم يُحفظ تقدمك بعد. ربما سُجِّل خروجك. سجِّل الدخول من جديد، ثم افتح هذا النشاط من المقرر.',
      off: 'لا يُسجَّل شيء في هذه الزيارة.',
      failed: 'لم يُحفظ تقدمك. أبقِ هذه الصفحة مفتوحة وسيُرسل مرة أخرى.',
      unconfirmed: 'تم حفظ تقدمك. إن لم يظهر مكتملًا في المقرر فافتح هذا النشاط من جديد.',
      closed: 'انتهت هذه الزيارة ولن يُسجَّل شيء آخر. افتح النشاط من جديد من المقرر.',
    },
  };
});
