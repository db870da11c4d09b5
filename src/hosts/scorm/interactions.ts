import { partsOf, reportOf, type Settings } from '../../elements/lab/index.js';
import type { SavedReport } from '../../stored/lab.js';

type Fields = Record<string, string>;

const LETTERS = 'abcdefghij';
/** The longest response that SCORM 1.2 allows. */
const MOST_CHARACTERS = 255;
const MOST_PIECES = 4;

/** Puts text on one line, and cuts it into pieces that fit. An LMS counts an emoji as two characters. */
function piecesOf(text: string): string[] {
  const pieces = [''];
  for (const character of text.replace(/\s+/g, ' ').slice(0, MOST_PIECES * MOST_CHARACTERS)) {
    if (pieces.at(-1)!.length + character.length > MOST_CHARACTERS) pieces.push('');
    pieces[pieces.length - 1] += character;
  }
  return pieces.slice(0, MOST_PIECES);
}

/** A teacher's default report shows only the response, so the question goes with it. */
const written = (response: string, result: string, question?: string | null): Fields => ({
  type: 'fill-in',
  student_response: piecesOf(question ? `${response} (${question})` : response)[0],
  result,
});

/**
 * An LMS has a column for each index, whatever the id. So every question has its index before any is
 * answered, and only the rest of a long sentence is added as it comes.
 */
export const idsInOrder = ({ activities }: Settings, others: Iterable<string>) => [
  ...new Set([
    ...activities.flatMap((name) =>
      ['prediction', 'check', 'sentence'].map((step) => `${name}-${step}`),
    ),
    ...others,
  ]),
];

export const UNANSWERED: Fields = written('', 'neutral');

/** The pupil's whole report, which the summary reads from the LMS's export. */
export const codeInteractions = (code: string): [string, Fields][] =>
  partsOf(code, MOST_CHARACTERS).map((part, at) => [`report-${at + 1}`, written(part, 'neutral')]);

/** What to record of each prediction, check and sentence, by its id. */
export function interactionsOf(settings: Settings, notebook?: SavedReport): Map<string, Fields> {
  const all = new Map<string, Fields>();
  for (const one of notebook ? reportOf(notebook, settings).activities : []) {
    const { name, firstPrediction, prediction, chosen, correct, conclusion } = one;
    const { check } = notebook!.entries[name] ?? {};
    if (prediction) {
      const wasChanged = firstPrediction && firstPrediction !== prediction;
      all.set(
        `${name}-prediction`,
        written(
          wasChanged ? `${firstPrediction} → ${prediction}` : prediction,
          'neutral',
          one.question,
        ),
      );
    }
    if (check) {
      const result = check.chosen === check.right ? 'correct' : 'wrong';
      // The oldest reports kept only the index of the choice.
      const fields = written(chosen ?? LETTERS[check.chosen], result, one.checkQuestion);
      all.set(`${name}-check`, {
        ...fields,
        'correct_responses.0.pattern': correct ?? LETTERS[check.right],
      });
    }
    for (const [at, piece] of conclusion ? piecesOf(conclusion).entries() : [])
      all.set(`${name}-sentence${at ? `-${at + 1}` : ''}`, written(piece, 'neutral'));
  }
  return all;
}
