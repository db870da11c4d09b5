// Puts what the summary will not guess into words, for Needs you.
import { html } from 'lit';
import { compareNames, likenessOf } from '../../core/people/names.js';
import type { SchoolClass } from '../../stored/classes.js';
import { button } from '../../ui/controls/buttons.js';
import type { OpenQuestion } from '../../ui/controls/needs-you.js';
import type { KeptReports } from './kept-reports.js';
import { pupilsIn, type RollCall } from './roll-call.js';
import type { SummaryWords } from './words.js';

export const pairQuestions = (reports: KeptReports, words: SummaryWords): OpenQuestion[] =>
  reports.shown.unsettled.map((pair) => {
    const { key, earlier, later } = pair;
    const seemsOne = !earlier.name || likenessOf(earlier.name, later.name) === 1;
    const answer = (label: string, isOne: boolean) => ({
      label,
      isLikely: isOne === seemsOne,
      act: () => reports.settle(pair, isOne),
    });
    return {
      id: key,
      text:
        earlier.device === later.device
          ? words.askSameReport(earlier.name || words.noName, later.name || words.noName)
          : words.askSameName(later.name),
      answers: [answer(words.onePupil, true), answer(words.twoPupils, false)],
    };
  });

export const ownerQuestions = (
  reports: KeptReports,
  { unknown, missing }: RollCall,
  words: SummaryWords,
): OpenQuestion[] =>
  unknown.map(({ key, name, likely }) => {
    const settleChosen = ({ currentTarget }: Event) => {
      const { value } = (currentTarget as Element).previousElementSibling as HTMLSelectElement;
      if (value) reports.settleOwner(key, value);
    };
    return {
      id: key,
      text: words.askWho(name || words.noName),
      answers: [
        ...likely.map(({ id, label }, at) => ({
          label,
          isLikely: !at,
          act: () => reports.settleOwner(key, id),
        })),
        { label: words.notInClass, act: () => reports.settleOwner(key, '') },
      ],
      other:
        missing.length > likely.length
          ? html`<select aria-label=${words.someoneElse}>
                <option value="" .textContent=${words.someoneElse}></option>
                ${missing.map(({ id, label }) => html`<option value=${id} .textContent=${label}></option>`)}</select
              >${button({ label: words.join, act: settleChosen })}`
          : '',
    };
  });

/** A teacher may collect the reports first, and pick the class afterwards. */
export function unfiledQuestions(
  reports: KeptReports,
  schoolClass: SchoolClass,
  words: SummaryWords,
): OpenQuestion[] {
  const { lesson, reports: unfiled } = reports.unfiled;
  const key = `${schoolClass.id} lesson ${lesson}`;
  const pupils = pupilsIn(schoolClass);
  const isLikely = unfiled.some((one) =>
    pupils.some(({ name }) => compareNames(name, one.name) !== 'different'),
  );
  if (!isLikely || key in (reports.answers.pupilOf ?? {})) return [];
  const answers = [
    { label: words.moveThem, isLikely, act: () => reports.file(lesson) },
    { label: words.leaveThem, act: () => reports.settleOwner(key, '') },
  ];
  return [{ id: key, text: words.askUnfiled(unfiled.length, schoolClass.name), answers }];
}
