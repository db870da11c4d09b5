import { deflateSync, strToU8 } from 'fflate';
import { hash } from '../../../core/engine/hash.js';
import { bustOf } from '../../../core/engine/rules.js';
import { base64Of } from '../../../ui/controls/base64.js';
import type { ActivityName, Settings } from '../settings.js';
import { idOf } from './report.js';
import type { SavedReport, HandIn, ActivityAnswers } from '../../../stored/lab.js';

/** A code is the mark, the length of its body, the body and a checksum. Both numbers are in base 36. */
export const MARK = 'PIG1';
export const LENGTH_DIGITS = 4;
export const CHECKSUM_DIGITS = 7;

export const checksumOf = (body: string) => hash(body).toString(36).padStart(CHECKSUM_DIGITS, '0');

export function handInOf(
  saved: SavedReport,
  id: string,
  settings: Settings,
  typed: number[],
): HandIn {
  const { rules, variant, level } = settings;
  // Another lab on the page may have done other activities of the same report.
  const names = new Set([
    ...settings.activities,
    ...(Object.keys(saved.entries) as ActivityName[]),
  ]);
  const activities = [...names].map((name): [string, ActivityAnswers] => {
    const { variation, first, prediction, facts, check, conclusion } = saved.entries[name] ?? {};
    const chosen = check?.id ?? check?.chosen;
    return [
      name,
      {
        variation,
        first: first?.value,
        prediction: prediction?.value,
        facts,
        chosen,
        sentence: conclusion?.trim() || undefined,
      },
    ];
  });
  return {
    name: saved.name?.trim() ?? '',
    id,
    time: saved.time ?? 0,
    level,
    rules: { variant, target: rules.target, faces: [...rules.faces], bust: bustOf(rules) },
    variation: saved.variation,
    activities: Object.fromEntries(activities),
    typed,
    simulated: saved.simulated ?? [],
  };
}

export function codeOf(handIn: HandIn): string {
  const bytes = deflateSync(strToU8(JSON.stringify(handIn)));
  const body = base64Of(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return MARK + body.length.toString(36).padStart(LENGTH_DIGITS, '0') + body + checksumOf(body);
}

/** The code for a stored report, which has no real rolls in it. */
export const codeFor = (saved: SavedReport, settings: Settings) =>
  codeOf(handInOf(saved, idOf(saved), settings, []));

/** Room for a part's label, such as `part12of16:`. */
const LABEL_LENGTH = 15;

/** Cuts a code into labelled parts, for an LMS that takes only short answers. It is a stored format. */
export function partsOf(code: string, longest: number): string[] {
  const pieces = code.match(new RegExp(`.{1,${longest - LABEL_LENGTH}}`, 'g'))!;
  return pieces.map((piece, at) => `part${at + 1}of${pieces.length}:${piece}`);
}

/** Joins the parts on each line of an export. An LMS keeps the last parts of a code that has since shrunk, and those go. */
export function withPartsJoined(text: string): string {
  const PART = /part(\d+)of(\d+):([\w-]+)/g;
  const joined = (line: string) => {
    const parts = [...line.matchAll(PART)].sort((a, b) => Number(a[1]) - Number(b[1]));
    const current = parts.filter(([, , total]) => total === parts[0][2]);
    const code = current.map(([, , , piece]) => piece).join('');
    return line.replace(PART, (part) => (part === parts[0][0] ? code : ''));
  };
  return text
    .split(/\r\n?|\n/)
    .map(joined)
    .join('\n');
}
