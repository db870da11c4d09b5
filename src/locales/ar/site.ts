// Arabic, model-translated.
import type { Phrases } from '../../../demo/words.js';
import { addLanguage } from '../../language/registry.js';

addLanguage<Phrases>('site', 'ar', () => ({
  title: 'لعبة النرد',
  play: 'العب',
  lab: 'المختبر',
  class: 'الصف',
  bots: 'الروبوتات',
  embed: 'تضمين',
  heading: 'رمية أخرى؟',
  lead: 'ارمِ لتجمع النقاط، واحتفظ بها لتبقى لك. الرقم 1 يأخذها كلها.',
  options: 'افتح الخيارات لتختار خصمًا أو تضيف أصدقاء أو تشغّل المدرّب.',
  put: 'ضعها في صفحتك',
  builder: 'أنشئ إطارًا أو ملفًا يعمل دون اتصال أو حزمة SCORM',
}));
