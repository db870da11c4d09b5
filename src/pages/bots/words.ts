import { numberFormat, type Format } from '../../core/language/format.js';
import { numbersFor, withNumbers } from '../../core/language/numbers.js';
import { Phrasebook } from '../../core/language/phrasebook.js';
import type { DiceVariant } from '../../core/settings/variants.js';
import { chartEnglish } from '../../ui/charts/words.js';
import { RIVALS } from './goals/goals.js';

export type Phrases = ReturnType<typeof english>;
export type Words = ReturnType<typeof wordsFor>;

export const english = ({ n, plural, tag }: Format) => ({
  stop: 'Stop',
  stopped: 'Stopped.',
  working: 'Working…',
  rivals: {
    hold: (total: string) => `hold at ${total}`,
    pace: 'keep pace',
    optimal: 'optimal play',
  },
  page: {
    title: 'Pig bots',
    lead: 'Write a strategy, and get its chance of winning.',
    how: 'How to write a bot',
    manual: 'How to write a bot, with an assignment',
    language: 'Language',
    parts: 'Parts of the page',
    tabs: { bot: 'Write one', grade: 'Grade', league: 'League', learn: 'Watch it learn' },
    yes: 'Yes',
    no: 'No',
    classUnsaved: 'The class and its rules are not being saved on this device.',
    cleared: "This device's storage was cleared. Your code is saved again when you next change it.",
    notAnAssignment:
      'That is not an assignment that this page can read. Ask your teacher for the link or the file again.',
    inForce: "The assignment's rules and goals are now in force.",
    askReplace: "Replace the rules and goals here with this assignment's?",
  },
  write: {
    bot: 'Bot',
    meanings: [
      'your banked score',
      'their banked score',
      'points in this turn',
      'rolls in this turn',
      'the score that wins',
    ],
    score: 'Score',
    pressScore: 'Press Score to run your bot.',
    changed: 'The code has changed since this score.',
    printedFirst: 'What it printed first',
    printed: 'What it printed',
    yourName: 'Your name',
    save: 'Save a file to hand in',
    nameFirst: 'Type your name first. The file is named after you.',
    openAssignment: "Open your teacher's assignment",
    startAgain: (language: string) => `Start again in ${language}`,
    askReplace: (language: string) => `Replace your code with the ${language} example?`,
    forPython: 'For Python, open bots-python.html',
    playAgainst: 'Play against it',
  },
  ruleFields: {
    summary: (game: string, target: number) => `Rules: ${game}, to ${n(target)}`,
    game: 'Game',
    variants: {
      'one-die': 'One die',
      'two-dice': 'Two dice',
      'big-pig': 'Big Pig',
      piglet: 'Piglet: a coin',
    } satisfies Record<DiceVariant, string>,
    target: 'Target',
    bust: 'Losing face',
    faces: 'Faces',
    badVariant: 'Choose one of the games in the list.',
    badTarget: (most: number) => `Target needs a whole number from 1 to ${n(most)}.`,
    badBust: 'Losing face needs a whole number from 0 to 100 that is one of the faces.',
    badFaces:
      'Faces needs 2 to 100 whole numbers from 1 to 100, with the losing face and one other.',
  },
  score: {
    /** A difference between two chances. */
    points: (count: string) => `${count} percentage points`,
    interval: (low: string, high: string) => `${low} to ${high}`,
    usesChance: (games: string) =>
      `It uses chance, so its score is simulated, over ${games} games against each rival.`,
    varies: (games: string) =>
      `It does not always answer a position in the same way, so its score is simulated, over ${games} games against each rival.`,
    against: 'Your chance against',
    simulatedAgainst: 'Simulated chance against',
    lastAgainst: 'Last score against',
    interval95: '95% interval',
    starting: 'Starting',
    second: 'Second',
    mean: 'Mean',
    meanSimulated: 'Mean, simulated',
    change: 'Change',
    none: 'None',
    dash: 'Where there is a dash, the games almost never end.',
    toChange: 'What to change',
    shortOfBest: (rival: string, points: string) =>
      `When it starts against ${rival}, your bot's chance is ${points} short of the best.`,
    asGood: (rival: string) => `Nothing. Against ${rival}, your bot is as good as any can be.`,
    costs: (habit: string, points: string) => `${habit}, which costs ${points}.`,
    restCosts: (points: string) => `All the rest costs ${points}.`,
    costliest: 'The single mistakes that cost most',
    mistakes: 'Mistakes',
    columns: [
      'Your score',
      'Their score',
      'Turn total',
      'Your bot',
      'Times a game',
      'Chance lost a game',
    ],
    rolls: 'Rolls',
    holds: 'Holds',
    others: (count: string, lost: string) => `The other ${count} lose ${lost} in all.`,
    where: 'Where it loses that',
    holdsTooSoon: 'Holds too soon',
    rollsTooLong: 'Rolls too long',
    stronger: 'Stronger colour costs more.',
    map: 'Map of mistakes by score. The advice sums it up.',
    needsSteady:
      'Advice, and a game against it, need a bot that always gives one position the same answer.',
    yourBot: 'Your bot',
  },
  /** A piece of advice is a part of the game and then a fault, in which # is a number of points. */
  advice: {
    theyNear: (score: number) => `When your opponent has ${n(score)} or more`,
    youNear: (score: number) => `When you have ${n(score)} or more, and your opponent has not,`,
    early: (score: number) => `With both scores under ${n(score)}`,
    ahead: (gap: number) => `In mid-game, ${n(gap)} or more ahead,`,
    behind: (gap: number) => `In mid-game, ${n(gap)} or more behind,`,
    close: 'In mid-game, with the scores close,',
    tooSoon: 'you hold # too soon',
    tooLong: 'you roll # too long',
    notForTheWin: 'you hold where it is best to roll for the win',
  },
  faults: {
    atLine: (line: number, text: string) => `Line ${line}: ${text}`,
    at: (error: string, position: string) => `${error}, at ${position}.`,
    cannotRun: 'It could not be run',
    /** A bot's sandbox knows no language, so it asks for these by name. */
    hints: {
      noBot: 'There is no function called bot.',
      didYouMean: (name: string) => `Did you mean ${name}?`,
      imports: 'A bot is one file, and cannot import another.',
      endless: 'A function calls itself without end.',
      inQuotes: (move: string) => `Did you mean '${move}', in quotes?`,
      notAParameter: (name: string, example: string) =>
        `${name} is not a parameter here. Add it, as in ${example}.`,
      noParameter: (name: string) => `bot has no parameter called ${name}.`,
      notInPosition: (name: string) => `A position has no ${name}.`,
      chooseFrom: (names: string) => `Choose from ${names}.`,
      wholePosition: (example: string) =>
        `This parameter is the whole position. For a number, write ${example}.`,
      onePosition: (example: string) =>
        `bot takes one position. Put braces round the names, as in ${example}.`,
      readWithDot: (example: string) => `Read a position with a dot, as in ${example}.`,
      isAsync: 'An async function always returns a Promise, so take out async.',
      noInput: (guard: string) =>
        `input() has nobody to answer it. Put that code under ${guard} which is not run.`,
      notInBrowser: (name: string) =>
        `${name} is not in this Python, which runs in a browser with no window or disk.`,
      notStandard: (name: string) =>
        `${name} is not here. A bot is one file, with the standard library alone.`,
      exited: 'It ended the program with exit().',
    },
    prints: 'This prints the move, and the page cannot hear that. Write return in its place.',
    noReturn: (position: string) =>
      `bot ended without a return at ${position}. Return 'roll' or 'hold' in every case.`,
    returned: (value: string, position: string) =>
      `It returned ${value} at ${position}. Return 'roll' or 'hold'.`,
    writeInstead: (right: string, wrong: string) => `Write ${right} in place of ${wrong}`,
    pasted: (found: string, kind: string, right: string) =>
      `${found} is ${kind}, perhaps pasted from a document. Type ${right}`,
    pastedUnseen: (kind: string, right: string) =>
      `There is ${kind}, perhaps pasted from a document. Type ${right}`,
    lookalikes: {
      curlyQuote: 'a curly quote',
      straightQuote: 'a straight quote',
      dash: 'a dash',
      minus: 'a minus',
      mathsSign: 'a maths sign',
      fullWidth: 'a full-width character',
      ordinary: 'the ordinary one',
      invisible: 'an invisible character',
      lineAgain: 'the line again',
      specialSpace: 'a special space',
      ordinarySpace: 'an ordinary space',
    },
    assigns: 'One = sets a value. To compare, write === or >=.',
    arrow: '=> makes a function. For "at least", write >=.',
    chained: 'JavaScript cannot chain comparisons. For a < b < c, write a < b && b < c.',
    tooLong: 'It is longer than 100,000 characters.',
    notUtf8: 'It is not UTF-8 text. Save it again as UTF-8.',
    ownMessage: 'It sent a message of its own. A bot may only return its move.',
    silent: (seconds: number) =>
      `It gave no answer for ${n(seconds)} seconds, so it was stopped. Is there an endless loop?`,
    tookTooLong: (seconds: number) => `It took more than ${n(seconds)} seconds, so it was stopped.`,
    tooSlow:
      'Its moves vary, so it must play many games, and it is too slow for that. The file is run afresh for each game, so take out any slow tests.',
    tooGood: 'It won more often than any fair strategy can, so read its code.',
    noSandbox: 'This browser would not start the sandbox, so no bot was run.',
    /** It is stored as a bot's result, and recognised by its text, so a change here needs a migration. */
    noPython:
      'This is Python, which needs bots-python.html. It is the same page with Python inside: open it from the Bots page of the site.',
    pythonFailed:
      'Python would not start, as this browser is too old for it or has WebAssembly turned off. Update the browser, or write the bot in JavaScript.',
  },
  learn: {
    learner: 'Learner',
    challenge: (target: number, total: number) => `To ${n(target)}, against hold at ${n(total)}`,
    seed: 'Seed',
    run: 'Run',
    step: 'Step',
    reset: 'Reset',
    pressRun: 'Press Run, or Step.',
    bestIs: (chance: string) => `The best possible is ${chance}.`,
    after: {
      games: (count: number, chance: string) =>
        `After ${numbersFor(tag).counted(count, { one: '# game', other: '# games' })} it wins ${chance} when it starts.`,
      sweeps: (count: number, chance: string) =>
        `After ${numbersFor(tag).counted(count, { one: '# sweep', other: '# sweeps' })} it wins ${chance} when it starts.`,
    },
    settled: 'It has settled.',
    curve: 'Its exact chance as it learns',
    gamesOrSweeps: 'Games played, or sweeps',
    chance: 'Chance of winning',
    best: 'The best possible',
    learnerHolds: 'Where the learner first holds',
    bestHolds: 'Where the best reply first holds',
    wholeSource: 'Its whole source',
    source: "The learner's source",
    bringBack: 'Bring back an earlier learner, to play it or train it further',
    weightColumns: ['Feature', 'Weight towards holding'],
    features: ['Always', 'Turn total', 'Lead', 'Near the target', 'Opponent near it'],
    methods: {
      q: {
        title: 'Q-learning',
        about:
          'It knows no rules, and fills in a table from wins and losses alone. That is slow, and it ends near the best. On its map, scores that seldom come up stay speckled, and those that never do stay grey.',
      },
      value: {
        title: 'Value iteration',
        about:
          'It knows the rules, and plays no games. Each sweep carries what is known a little further back from the end, until nothing changes.',
      },
      policy: {
        title: 'Five weights',
        about:
          'It has no table, so one lesson serves for every position. That is quick, and it stops short of the best.',
      },
    },
    /** Each has its label, and then any words for its choices. */
    settings: {
      exploring: ['Exploring', '10% of moves', 'Never', '2% of moves', '50% of moves', 'Always'],
      decay: ['Step size'],
      guess: ['First guess', 'At random', 'All lost', 'All even', 'All won'],
      fromTheEnd: ['Sweep from', 'The start', 'The end'],
      step: ['Step size'],
      usesBaseline: ['Baseline', 'On', 'Off'],
    },
  },
  goals: {
    title: 'Goals',
    scored: (grade: number) => `Goals: ${grade} out of 100`,
    count: (count: number) => `Goals: ${n(count)}`,
    met: 'Met',
    notMet: 'Not met',
    win: (percent: number, rival: string) => `Win at least ${percent}% against ${rival}`,
    runs: 'Run, and follow the rules',
    marks: (count: number) => plural(count, { one: '# mark', other: '# marks' }),
    goal: (number: number) => `Goal ${n(number)}`,
    atLeast: 'Win at least, %',
    against: 'Against',
    worth: 'Marks',
    unsuited: (rival: string) => `${rival} (not under these rules)`,
    remove: (number: number) => `Remove goal ${n(number)}`,
    add: 'Add a goal',
    zero: 'Any bot that runs and follows the rules meets a goal of 0%.',
    bad: 'Correct the goals first. A percentage is from 0 to 100, and marks are from 0 to 1,000.',
    none: 'There are no marks to give. Add a goal that is worth some.',
    share: 'Share the rules and goals, so that students see what they will be marked on.',
    copyLink: 'Copy a link',
    saveFile: 'Save as a file',
    scan: 'A QR code that opens the assignment',
    copied: 'The link, which is now copied',
  },
  grade: {
    steps: [
      'Set the goals',
      'Add the work and the sheet',
      'Grade, and settle what needs you',
      'Take the marks to your LMS',
    ],
    drop: "Drop the zip from your LMS here, or the students' own files. Adding it again keeps all that you have decided.",
    choose: 'Choose files or a zip',
    orPaste: 'Or paste code',
    pasteHere: 'Code, with a line such as // bot: Ada above each bot',
    add: 'Add',
    removeAll: 'Remove all',
    askRemoveAll: 'Remove all the work, the sheet, and your grades and comments?',
    run: 'Grade the class',
    empty: 'No code runs until you press Grade the class.',
    addFirst: 'Add some bots first.',
    counts: (all: number, graded: number, absent: number) =>
      `Students: ${n(all)}. With a grade: ${n(graded)}. Nothing handed in: ${n(absent)}.`,
    students: 'Students',
    student: 'Student',
    outOf: (most: number) => `Out of ${most}`,
    feedback: 'Feedback',
    comment: 'Your comment',
    gradeFor: (name: string) => `Grade for ${name}`,
    commentFor: (name: string) => `Comment for ${name}`,
    badGrade: (most: number) => `Type a number from 0 to ${most}.`,
    ready: 'Ready to grade',
    nothing: 'Nothing handed in',
    notOnSheet: 'Not on the sheet',
    waitsForYou: 'See Needs you, above',
    theSheets: 'The grade that the sheet has',
    yours: 'Your grade',
    yoursOver: (proposed: number) => `Your grade. The bot earns ${proposed}.`,
    name: 'Name',
    fileToMark: 'File to mark',
    sameAs: 'The same student as',
    setApart: 'Give this file its own row',
    putBack: (name: string) => `Put back ${name}`,
    codeOf: (name: string) => `The code of ${name}`,
    pasted: 'Pasted code',
    newer: (file: string) => `${file} (newer)`,
    older: (file: string) => `${file} (older)`,
    download: 'Download marks',
    runFirst: 'Press Grade the class first.',
    open: (count: number) =>
      `${plural(count, { one: '# question is', other: '# questions are' })} still open. Until you answer, that student gets only a grade that you have given or chosen yourself.`,
    settled: 'No question is open.',
    noCode: {
      document: 'The file is a document.',
      pdf: 'The file is a PDF.',
      picture: 'The file is a picture.',
      archive: 'The file is an archive that is not a zip.',
      link: 'It is a link.',
      other: 'The file is not code.',
      damaged: 'The file is damaged, or locked with a password.',
      tooLarge: 'The file is too large. A bot may have 100,000 characters.',
      empty: 'The file is empty.',
      noBot: 'There is no function called bot in it.',
      more: 'Only the latest ten files were kept. To mark another, add it by itself.',
    },
  },
  added: {
    work: (all: number, fresh: number, changed: number) =>
      `Work from ${n(all)} came in. New: ${n(fresh)}. Changed: ${n(changed)}.`,
    sheet: (people: number) => `The sheet came in. People: ${n(people)}.`,
    tooMany: (most: number) =>
      `The page keeps the work of up to ${n(most)} students, so none of this was added.`,
    noPaste: 'Paste some code first.',
    runTogether:
      'There is more than one bot here. Put a line such as "// bot: Ada" or "# bot: Ada" above each.',
    tooLarge: (file: string) => `${file} is too large. A zip may be 500 MB, and a sheet 5 MB.`,
    damaged: (file: string) =>
      `${file} could not be read. It is damaged, or locked with a password.`,
    workbook: (file: string) =>
      `${file} is a kind of workbook that cannot be read. Save it as .xlsx or CSV.`,
    misread: (file: string) =>
      `The letters in ${file} cannot be read for sure. Save it as CSV UTF-8, and add it again.`,
    notASheet: (file: string) =>
      `${file} is not a grading worksheet or a gradebook export from Moodle, Canvas, Blackboard or Brightspace.`,
    noColumn: (file: string, lms: string) =>
      `${file} has no column that takes a grade as a number. Check the assignment's grade in ${lms}.`,
  },
  sheet: {
    title: "The LMS's sheet",
    invite:
      "Add Moodle's grading worksheet, or the gradebook export of Canvas, Blackboard or Brightspace, and it will be filled in.",
    kept: (lms: string, file: string, people: number) =>
      `${lms}'s sheet, ${file}. People: ${n(people)}.`,
    grades: 'The column for the grades',
    comments: 'The column for the comments',
    chooseOne: 'Choose one',
    none: 'None',
    chooseColumn: 'Choose the column for the grades, in step 2.',
    noComments: 'No column takes comments, so students will get only their grades.',
    remove: 'Remove the sheet',
  },
  ask: {
    title: 'Needs you',
    whose: (work: string) => `Whose work is ${work}?`,
    someoneElse: 'Someone else',
    join: 'Join',
    leaveOut: 'Leave it out',
    whichPart: (count: number, example: string) =>
      `${n(count)} files are named like "${example}". Which part is the student's name?`,
    wholeName: 'All of it',
    twoBots: (name: string) => `${name} has more than one bot. Which is to be marked?`,
    newBot: (name: string) =>
      `${name} has a new bot since you chose a file. Which is to be marked?`,
    read: 'Read the code',
    changed: (name: string, grade: number) =>
      `The work of ${name} has changed since you gave it ${grade}.`,
    changedComment: (name: string) =>
      `The work of ${name} has changed since you wrote your comment.`,
    markAgain: 'Mark the new work',
    dropComment: 'Remove my comment',
    keepMine: 'Keep my grade',
    unjudged: (name: string, why: string) => `The work of ${name} could not be judged. ${why}`,
    gradeByHand: 'Grade it myself',
    giveZero: 'Give 0',
    closeCall: (name: string, percent: number, rival: string) =>
      `The simulated score of ${name} is too close to call at ${percent}% against ${rival}. Does it meet the goal?`,
    countIt: 'It meets it',
    doNotCount: 'It does not',
    onSheet: (name: string, written: string, ours: number) =>
      `The sheet already has ${written} for ${name}, and this page has ${ours}.`,
    keep: (written: string) => `Keep ${written}`,
    use: (ours: number) => `Use ${ours}`,
    oldSheet:
      'The sheet is older than the work. Download it from your LMS again and add it here, or the LMS may skip the new marks.',
    useOldSheet: 'Use the old sheet',
  },
  feedback: {
    met: (met: number, all: number) => `Goals met: ${n(met)} of ${n(all)}.`,
    next: (percent: number, rival: string) => `Next, win at least ${percent}% against ${rival}.`,
    simulated: 'Its moves vary, so its score was simulated.',
    habit: (habit: string) => `Costliest habit: ${habit}`,
    notScored: (why: string) => `Not scored. ${why}`,
  },
  league: {
    about: "Every student's bot plays every other. It is for fun, and has no part in the marks.",
    run: 'Run league',
    empty: "Add the class's work in the Grade tab first.",
    ready: (count: number) => `Bots: ${n(count)}. No code runs until you press Run league.`,
    tooMany: (most: number) => `A league takes up to ${n(most)} bots.`,
    counts: (ranked: number, out: number) => `${n(ranked)} ranked, and ${n(out)} left out.`,
    countsWithSimulated: (ranked: number, simulated: number, out: number) =>
      `${n(ranked)} ranked, ${n(simulated)} simulated, and ${n(out)} left out.`,
    pairing: (one: string, other: string) => `${one} against ${other}`,
    endless: 'Their games almost never end, so this pairing is left out.',
    alike: 'These decide alike in every position. A simple rule is often found twice.',
    ranking: 'Ranking',
    exact:
      'Each chance is exact, and they take turns to start. Those against the fixed rivals do not depend on classmates.',
    place: 'Place',
    mean: 'Mean chance against the others',
    against: (rival: string) => `Against ${rival}`,
    unranked: 'Simulated, and not ranked',
    simulated: 'Simulated scores',
    everyPairing: 'Every pairing',
    pairings: 'Pairings',
    rowBeatsColumn:
      "The chance that the row's bot beats the column's, when they take turns to start.",
    download: 'Download CSV',
  },
});

export const phrasebook = new Phrasebook('bots', english);
const chartWordsFor = withNumbers(new Phrasebook('lab', chartEnglish));

/** The page's phrases with those of its charts. */
export function wordsFor(tag: string) {
  const own = phrasebook.wordsFor(tag);
  const { hold, pace, optimal } = own.rivals;
  return {
    ...chartWordsFor(own.tag),
    ...own,
    exactPercent: numberFormat(own.tag, { style: 'percent', minimumFractionDigits: 2 }),
    /** A fixed rival is stored under its English name. */
    rival(name: string): string {
      if (name.startsWith(RIVALS.hold)) return hold(name.slice(RIVALS.hold.length).trim() || '…');
      return name === RIVALS.pace ? pace : optimal;
    },
  };
}
