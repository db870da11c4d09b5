import { a } from '../../../ui/charts/words.js';
import { numbersFor } from '../../../core/language/numbers.js';

/** The lesson's part of the lab's phrases. */
export function lessonEnglish(tag: string) {
  const { number, percent } = numbersFor(tag);
  return {
    steps: { predict: 'Predict', test: 'Test', check: 'Check', explain: 'Explain' },
    prediction: 'Your prediction',
    save: 'Save my prediction',
    change: 'Change my prediction',
    chooseFirst: 'Choose one first.',
    place: 'Place your mark on the line.',
    experiment: 'Experiment, then ask for the answer.',
    more: 'Experiment more',
    back: 'Back to the question',
    reveal: 'Show the answer',
    answer: 'The answer',
    submit: 'Check my answer',
    firstCounts: 'Your first answer counts.',
    right: 'Right',
    wrong: 'Not right',
    rightWas: (text: string) => `The right answer: ${text}`,
    sentence: 'In one sentence, what did you find out?',
    next: 'Next',

    start: {
      title: 'Who are you?',
      start: 'Start',
      noName: 'Work with no name',
      orCarryOn: 'Or carry on with your work:',
      isItYours: (name: string) => `${name} has work here already. Is it yours?`,
      another: (name: string) => `I am another ${name}`,
      remove: "Teacher: remove everyone's work",
      askRemove: "Remove every pupil's work from this device? It cannot be brought back.",
    },
    report: {
      tab: 'Report',
      title: 'Your report',
      name: 'Your name',
      activity: 'Activity',
      sentence: 'Your sentence',
      notYet: 'Not yet',
      score: (right: number, all: number) => `Checks right: ${number(right)} of ${number(all)}.`,
      question: 'Question',
      first: 'First prediction',
      checkQuestion: 'Check question',
      chosen: 'You chose',
      correct: 'The right choice',
      handIn: 'Hand in',
      nameFirst: 'Type your name first, so that your teacher knows whose this is.',
      giveCode:
        "Show this code to your teacher's camera. You can also copy it, or send it as a file.",
      yourCode: 'Your code',
      copyCode: 'Copy the code',
      asText: 'The code as text',
      part: (at: number, all: number) => `Part ${number(at)} of ${number(all)}. Hold still.`,
      nextPart: 'Next part',
      saveCode: 'Save as a file',
      copied: 'Copied.',
      copyByHand: 'Selected. Copy it with Ctrl+C.',
      unanswered: (count: number) => `Checks not answered yet: ${number(count)}.`,
      askHandIn: 'The course may lock your work once it is handed in. Hand it in now?',
      handedIn: 'Handed in. This code is a copy of your report, if your teacher asks for it.',
      print: 'Print',
      newPupil: 'Start as a new pupil',
      whose: 'Some work was left in this tab. Is it yours?',
      carryOn: 'It is mine: carry on',
      askNewPupil: 'Clear this report, and start again?',
      yes: 'Yes',
      no: 'No',
    },

    course: {
      task: 'Answer each check, then hand in your report.',
      shortened:
        'Your sentences are too long to save whole, so the course keeps only the start of each.',
    },

    dice: {
      ask: (run: number, bust: string) =>
        `You have rolled ${number(run)} times with no ${bust}. How likely is ${a(bust)} on the next roll?`,
      more: 'More likely than usual',
      same: 'As likely as ever',
      less: 'Less likely than usual',
      check: (run: number, next: number, bust: string) =>
        `Sam has just rolled ${number(run)} times with no ${bust}. What is the chance that the next ${number(next)} rolls have none either?`,
      why: 'Only the rolls to come matter, and their chances multiply.',
      countsPast:
        'That counts the rolls already made. They are over, and the dice do not remember them.',
      oneRoll: 'That is the chance for one roll. Every one of the rolls must be safe.',
      adds: 'That adds up the risks. The chances of being safe multiply.',
    },

    risk: {
      ask: 'With nothing banked, at what turn total does one more roll stop being worth it?',
      check: (times: number) =>
        `Suppose that every roll scored ${number(times)} times as many points. At what turn total would one more roll then break even?`,
      why: 'The average gain grows that many times, so the total that balances it does too.',
      unchanged: 'That is the answer for the usual points. A larger gain is worth a larger risk.',
      adds: 'The gain is multiplied, so the total that balances it is multiplied too.',
      divides: 'A larger gain makes rolling better, so you should stop later.',
    },

    turn: {
      ask: (threshold: number) =>
        `You roll until you have ${number(threshold)} or more, then hold. What percentage of your turns bank nothing?`,
      check: (threshold: number) =>
        `Hold at ${number(threshold)}, and count only the turns that bank something. What do those bank on average?`,
      why: 'It is the mean of all turns, divided by the share that bank something.',
      allTurns: 'That is the mean of all turns. The ones that bank nothing pull it down.',
      noOvershoot: 'That is the least they bank. The last roll often goes past it.',
      multiplies: 'Leaving out the zeros must raise the mean, not lower it.',
    },

    duel: {
      ask: (first: number, second: number) =>
        `A holds at ${number(first)} and B at ${number(second)}. They take turns to start. What percentage of games does A win?`,
      check: (wins: number, games: number) =>
        `Two new strategies take turns to start, and X wins ${number(wins)} of ${number(games)} games against Y. What does that show?`,
      better: 'X is very probably better',
      equal: 'They are equally good',
      tooFew: 'There are too few games to tell',
      interval: (low: number, high: number) =>
        `The 95% interval for X runs from ${percent(low)} to ${percent(high)}.`,
      luck: 'With so few games, luck alone often gives a lead like that.',
      notLuck: 'With so many games, luck alone almost never gives a lead like that.',
      unproved: 'A close result does not show that they are equal.',
    },

    policy: {
      ask: (score: number, opponentScore: number) =>
        `You have ${number(score)} and your opponent has ${number(opponentScore)}. At what turn total does perfect play first hold?`,
      never: 'It never holds: it rolls for the win',
      check: (score: number, opponentScore: number, total: number) =>
        `You have ${number(score)} and a turn total of ${number(total)}, and your opponent has ${number(opponentScore)}. Perfect play rolls. Why?`,
      lastChance: 'If you hold, your opponent will probably win first',
      gains: 'One more roll still gains points on average',
      notGains: 'At that total, a roll loses points on average.',
      streak: 'A lucky run is likely to go on',
      notStreak: 'Dice have no memory.',
      aim: 'What does perfect play make as large as it can?',
      winning: 'The chance of winning',
      points: 'The points in each turn',
      notPoints: 'It gives up points whenever that makes a win more likely.',
      margin: 'The size of the win',
      notMargin: 'A win by one point counts the same as any other.',
      why: 'It plays for the chance of winning, and not for points.',
    },
  };
}
