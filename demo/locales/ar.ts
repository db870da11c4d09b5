// Arabic, model-translated.
import type { Phrases } from '../words.js';
import { addLanguage } from '../../src/core/language/registry.js';

addLanguage<Phrases>('site', 'ar', () => ({
  title: 'لعبة النرد',
  play: 'العب',
  lab: 'المختبر',
  class: 'الصف',
  bots: 'الروبوتات',
  embed: 'تضمين',

  classTitle: 'الصف كله ونرد واحد',
  classLead: 'يقف الجميع، ويقرر كل تلميذ متى يجلس.',
  openFullSize: 'افتحها بحجم كامل لجهاز العرض.',
  fullSize: 'حجم كامل لجهاز العرض',
  leaveFullSize: 'اخرج من الحجم الكامل',
  labTitle: 'مختبر الاحتمالات',
  labLead: 'جرِّب ثم قارن بالجواب الدقيق.',
  summary: 'للمعلمين: اقرأ تقارير الصف.',
  oneDie: 'نرد واحد',
  twoDice: 'نردان',
  bigPig: 'الأزواج المضاعفة',
  piglet: 'عملة معدنية',
  predictFirst: 'توقَّع أولًا',
  youngRules: 'من 7 إلى 10 سنوات يكون اللعب بنرد واحد أو بعملة.',
  young: 'من 7 إلى 10 سنوات',
  heading: 'رمية أخرى؟',
  lead: 'ارمِ لتجمع النقاط، واحتفظ بها لتبقى لك. الرقم 1 يأخذها كلها.',
  options: 'افتح الخيارات لتختار خصمًا أو تضيف أصدقاء أو تشغّل المدرّب.',
  put: 'ضعها في صفحتك',
  article: 'اقرأ بالإنجليزية: متى تتوقف؟',
  builder: 'أنشئ إطارًا أو ملفًا يعمل دون اتصال أو حزمة SCORM',
}));
