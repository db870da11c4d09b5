import { Inflate, inflateSync, strFromU8 } from 'fflate';
import { hash } from '../../core/engine/hash.js';
import { distinctFaces } from '../../core/engine/rules.js';
import { nameKey } from '../../core/people/names.js';
import { formSource } from '../../core/settings/form-source.js';
import { readRules } from '../../core/settings/rules.js';
import { isCoin } from '../../core/settings/variants.js';
import {
  CHECKSUM_DIGITS,
  LENGTH_DIGITS,
  MARK,
  checksumOf,
  ACTIVITIES_AT,
  type Lesson,
  type ActivityName,
} from '../../elements/lab/index.js';
import { HAND_IN, type HandIn } from '../../stored/lab.js';
import type { Filed } from '../../stored/summary.js';
import { bytesOf } from '../../ui/controls/base64.js';

/** A report that has passed every check. `code` is the long encoded string in which the pupil handed it in. */
export type PupilReport = HandIn & {
  code: string;
  lesson: Lesson;
  /** The id that the lab gave it, which stays the same whoever signs it. */
  device: string;
  sender?: Filed['sender'];
};

/** A code that cannot be read. */
export interface Broken {
  /** The number of the line that the code is on, counting from 1. */
  line: number;
  /** The pupil's name if it can be recovered, or else the text before the code on its line. */
  name: string;
}

/** Emails and forms may break up a long code with these: line ends, `>` quoting and soft breaks. */
const BREAKS = /[\s>=\u00ad\u200b-\u200f]/;

/** Every report is unpacked into this buffer. Its size limits how much memory a forged code can take. */
const room = new Uint8Array(500_000);

const bytesIn = (body: string) => bytesOf(body.replaceAll('-', '+').replaceAll('_', '/'));

/** Reads up to `count` characters of a code, skipping any breaks. It returns them and the index where it stopped. */
function gather(text: string, from: number, count: number): [string, number] {
  let found = '';
  let at = from;
  for (; at < text.length && found.length < count; at++) {
    if (/[\w-]/.test(text[at])) found += text[at];
    else if (!BREAKS.test(text[at])) break;
  }
  return [found, at];
}

/** Matches the mark that starts a code, or a long run of letters that looks like a code with its start cut off. */
const START = `${MARK}|(?:(?!${MARK})[\\w-]){150}`;

/** Reads the code that begins at `at`. There is no `report` if the code is cut short or damaged. */
function codeAt(text: string, at: number): { body: string; end: number; report?: PupilReport } {
  const [digits, bodyStart] = gather(text, at + MARK.length, LENGTH_DIGITS);
  const [body, end] = gather(text, bodyStart, Math.min(parseInt(digits, 36) || 0, room.length));
  const checksum = checksumOf(body);
  const [given] = gather(text, end, CHECKSUM_DIGITS);
  // Four digits of the checksum are enough, so a code that lost its last characters is still accepted.
  const isIntact = given.startsWith(checksum.slice(0, 4));
  return {
    body,
    end,
    report: isIntact ? reportIn(body, MARK + digits + body + checksum) : undefined,
  };
}

/** Finds every report in some text, such as an email or a spreadsheet of responses, and lists the unreadable ones. */
export function readCodes(text: string): { reports: PupilReport[]; broken: Broken[] } {
  const reports: PupilReport[] = [];
  const broken: Broken[] = [];
  const starts = new RegExp(START, 'g');
  let [line, lineStart, readUpTo] = [1, 0, -1];
  for (let found = starts.exec(text); found; found = starts.exec(text)) {
    const at = found.index;
    const hasMark = found[0] === MARK;
    const code = hasMark ? codeAt(text, at) : { body: '', end: starts.lastIndex };
    const isRestOfACode = !hasMark && at <= readUpTo;
    readUpTo = hasMark ? code.end : Math.max(readUpTo, code.end);
    if (isRestOfACode) continue;
    if (code.report) {
      reports.push(code.report);
      starts.lastIndex = code.end;
      continue;
    }
    for (
      let end = text.indexOf('\n', lineStart);
      end >= 0 && end < at;
      end = text.indexOf('\n', lineStart)
    )
      [line, lineStart] = [line + 1, end + 1];
    broken.push({
      line,
      name:
        nameIn(code.body) ??
        text
          .slice(lineStart, at)
          .replace(/[\s",;]+/g, ' ')
          .trim()
          .slice(-60),
    });
    // Text with this many broken codes cannot be a class's reports, so reading stops.
    if (broken.length > 1000) break;
  }
  return { reports, broken };
}

function nameIn(body: string): string | undefined {
  // A code that was cut short may run into other text, so shorter and shorter starts are tried.
  for (let length = Math.min(400, body.length - (body.length % 4)); length > 0; length -= 20) {
    try {
      let text = '';
      new Inflate((bytes) => (text += strFromU8(bytes))).push(bytesIn(body.slice(0, length)));
      const [, name] = /^\{"name":("(?:[^"\\]|\\.)+"),"id"/.exec(text) ?? [];
      return name && JSON.parse(name);
    } catch {
      continue;
    }
  }
  return undefined;
}

function reportIn(body: string, code: string): PupilReport | undefined {
  try {
    const handIn = HAND_IN.read(JSON.parse(strFromU8(inflateSync(bytesIn(body), { out: room }))));
    if (!handIn) return undefined;
    const { name, id, level, activities, typed, simulated } = handIn;
    const lesson = { ...rulesIn(handIn), level };
    const { length } = distinctFaces(lesson.rules.faces);
    const isSound =
      Object.keys(activities).every((one) => ACTIVITIES_AT[level].includes(one as ActivityName)) &&
      [typed, simulated].every((counts) => counts.length <= length);
    // At a shared computer two pupils may hand in the same report, so the name becomes part of the id.
    const signedId = `${id} ${hash(nameKey(name))}`;
    return isSound ? { ...handIn, id: signedId, device: id, code, lesson } : undefined;
  } catch {
    return undefined;
  }
}

function rulesIn({ rules: { variant, target, faces, bust } }: HandIn) {
  const own = isCoin(variant) ? undefined : { faces: `${faces}`, bust: `${bust}` };
  const { source, refused } = formSource({ variant, target: `${target}`, ...own });
  const { rules } = readRules(source);
  if (refused.size) throw new RangeError('its rules cannot be used');
  return { variant, rules };
}
