import { plainText } from '../../core/people/names.js';

/** What a column of a register holds, going by its heading. */
export type Heading = 'given' | 'surname' | 'name' | 'other';

const OWNER = "(?:(?:student|pupil|learner|child|legal|preferred)(?:'?s)? ?)?";

/** In English and the six other languages, in lower case and with no accents. */
const HEADINGS: [Heading, string][] = [
  [
    'given',
    `${OWNER}(?:(?:first|given|fore|christian) ?names?|first|given)|preferred names?|known as|prenoms?|vorname|nombres?|primeiro nome|名|名字|الاسم الاول`,
  ],
  [
    'surname',
    `${OWNER}(?:(?:last|family|sur) ?names?|last)|nom|nom de famille|(?:nach|familien)name|apellidos?|sobrenome|姓|اللقب|اسم العايلة`,
  ],
  [
    'name',
    `${OWNER}(?:full |display )?names?|(?:students?|pupils?|learners?|players?)(?: list)?|class list|(?:last|sur) ?name,? (?:first|given|fore) ?name` +
      '|nombre (?:completo|y apellidos)|apellidos y nombre|alumn[oa]s?|eleves?|nom (?:complet|et prenom|prenom)|schuler(?:in)?|nome(?: completo)?|alun[oa]s?|姓名|学生|الاسم|اسم الطالب|الطالب',
  ],
  [
    'other',
    '#|no|nr|(?:student |pupil )?(?:num|number|id)|score|e-?mail(?: address)?|class|form|reg(?: group)?|roles?|group|gender|user ?name|correo|courriel|klasse|学号',
  ],
];

const PATTERNS = HEADINGS.map(
  ([heading, words]) => [heading, new RegExp(`^(?:${words})$`)] as const,
);

/** A cell in lower case, without accents or stray punctuation. No heading or label is longer than this keeps. */
export const plainCell = (cell: string) =>
  plainText(cell.slice(0, 100))
    .replace(/[.:：*]/g, '')
    .replace(/[_\s]+/g, ' ')
    .trim();

export function headingOf(cell: string): Heading | undefined {
  const plain = plainCell(cell);
  return PATTERNS.find(([, pattern]) => pattern.test(plain))?.[0];
}
