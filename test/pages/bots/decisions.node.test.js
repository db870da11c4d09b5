import { expect } from 'chai';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { chooseFile, join, leaveOut, setGrade } from '../../../src/pages/bots/grade/scene.ts';
import { fileId } from '../../../src/pages/bots/grade/work/files.ts';
import { holdingAt } from '../../support/bots.js';
import { openGradebook } from '../../support/gradebook.js';

const NAMES = ['Ella', 'Bella', 'Sam Lee', 'Sam Lee', 'Zoë', 'Ada - Pig', 'Bo - Pig'];
const SHEET = [
  'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed',
  ...NAMES.map((name, at) => `Participant ${at},${name},Done,,100.00,Yes`),
].join('\n');
/** The last three students hand in loose files, and the others through Moodle. */
const pathOf = ([student, file]) =>
  student < 4
    ? `${NAMES[student]}_${student}_assignsubmission_file/try${file}.js`
    : `${NAMES[student]}.js`;

const index = fc.nat(50);
const step = fc.oneof(
  fc.record({
    kind: fc.constant('zip'),
    files: fc.array(fc.tuple(fc.nat(6), fc.nat(1), fc.nat(2)), { minLength: 1, maxLength: 8 }),
  }),
  fc.record({ kind: fc.constantFrom('again', 'sheet', 'reload') }),
  fc.record({
    kind: fc.constantFrom('grade', 'comment', 'name', 'file', 'join', 'leave'),
    row: index,
    other: index,
  }),
);

it('counts every submission once, and undoes no decision, through any zips, sheets and reloads', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 25 }), async (steps) => {
      const texts = new Map();
      let desk = openGradebook(texts);
      const zips = [];
      const cameIn = new Set();
      /** For each decision, the submission that it was about and a check of its row. */
      const promises = new Map();
      const markWith = (id) =>
        desk.scene.marks.find(({ student }) => student.submissions.some((one) => one.id === id));
      const forget = ({ submissions }, kind = '') => {
        for (const key of promises.keys())
          if (submissions.some(({ id }) => key.startsWith(`${id}|${kind}`))) promises.delete(key);
      };

      for (const { kind, files, row, other } of steps) {
        if (kind === 'zip') {
          zips.push(
            zipSync(
              Object.fromEntries(
                files.map((one) => [pathOf(one), strToU8(holdingAt(10 * one[0] + one[2]))]),
              ),
            ),
          );
          for (const [student] of files) cameIn.add(student);
        }
        if ((kind === 'zip' || kind === 'again') && zips.length)
          await desk.add({ 'all.zip': zips.at(kind === 'zip' ? -1 : 0) });
        if (kind === 'sheet') await desk.add({ 'grades.csv': SHEET });
        if (kind === 'reload') desk = openGradebook(texts);

        const { scene, book } = desk;
        const rows = book.roster.students.filter(({ file }) => file);
        const [student, into] = [row, other].map((at) => rows[at % rows.length]);
        if (student) {
          const { id } = student.submissions[0];
          const promise = (check) => {
            forget(student, kind);
            promises.set(`${id}|${kind}`, () => check(markWith(id)));
          };
          if (kind === 'grade') {
            setGrade(scene, student, other);
            promise(({ grade }) => grade === other);
          } else if (kind === 'comment' || kind === 'name') {
            book.decide(student, { [kind]: `Text ${other}` });
            promise((mark) => mark.student.decided[kind] === `Text ${other}`);
          } else if (kind === 'file') {
            const chosen = fileId(student.files[other % student.files.length]);
            chooseFile(scene, student, chosen);
            promise((mark) => fileId(mark.student.file) === chosen);
          } else if (kind === 'join' && into !== student) {
            // Two rows that become one can have only one grade.
            for (const one of [student, into]) forget(one);
            join(scene, student, into);
            promise(
              (mark) =>
                mark.student.submissions.some((one) => one.id === into.submissions[0].id) ||
                !markWith(into.submissions[0].id),
            );
          } else if (kind === 'leave') {
            forget(student);
            leaveOut(scene, student);
            promises.set(`${id}|left`, () => !markWith(id));
          }
        }

        const { students, leftOut } = desk.book.roster;
        expect(students.flatMap(({ submissions }) => submissions).length + leftOut.length).to.equal(
          cameIn.size,
        );
        for (const [key, holds] of promises) expect(holds(), key).to.equal(true);
      }
    }),
    { seed: 37, numRuns: 200 },
  );
});
