/** Enough of an error to tell one cause from another. */
const REASON_LENGTH = 400;

const failureLine = ({ name, error }) =>
  `Failed: ${name}: ${String(error?.message).replace(/\s+/g, ' ').slice(0, REASON_LENGTH)}\n`;

/** Both test runners end on these lines, and scripts/test.js gathers them. */
function closingLines(results) {
  const failures = results.filter(({ passed }) => !passed);
  const count = `Counted ${results.length - failures.length} passed, ${failures.length} failed\n`;
  return failures.map(failureLine).join('') + count;
}

export const FAILURE_LINES = /^Failed: (.*)$/gm;
export const COUNT_LINE = /^Counted (\d+) passed, (\d+) failed$/m;

/** For Web Test Runner. A file that did not run counts as a failure. */
export function countingReporter() {
  const resultsIn = ({ tests, suites }) => [
    ...tests.filter(({ skipped }) => !skipped),
    ...suites.flatMap(resultsIn),
  ];
  const resultsOf = ({ testFile, testResults, errors }) => [
    ...(testResults ? resultsIn(testResults) : []),
    ...errors.map((error) => ({ name: testFile, passed: false, error })),
  ];
  return {
    stop: ({ sessions }) => process.stdout.write(closingLines(sessions.flatMap(resultsOf))),
  };
}

/** For `node --test`. */
export default async function* nodeReporter(events) {
  const results = [];
  for await (const { type, data } of events) {
    const isTest = data.details?.type !== 'suite' && !data.skip;
    if (isTest && /^test:(pass|fail)$/.test(type)) {
      results.push({ name: data.name, passed: type === 'test:pass', error: data.details.error });
    }
  }
  yield closingLines(results);
}
