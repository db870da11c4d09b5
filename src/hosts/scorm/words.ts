import type { Format } from '../../core/language/format.js';
import { Phrasebook } from '../../core/language/phrasebook.js';

export type Phrases = ReturnType<typeof english>;

/** The words around the game or the lesson in an LMS. */
export const english = ({ n, plural }: Format) => {
  const games = (count: number) => plural(count, { one: '# game', other: '# games' });
  return {
    finish: (count: number) => `Goal: finish ${games(count)}.`,
    win: (count: number) => `Goal: win ${games(count)}.`,
    progress: (done: number, count: number) => `Done: ${n(done)} of ${n(count)}.`,
    reached: 'Goal reached!',
    quality: (count: number, choices: number) =>
      `Goal: play well for ${games(count)} and at least ${n(choices)} choices. Your mark falls with each bit of winning chance that a choice gives up, by holding too soon or rolling too long. Luck does not count, and games that you give up do.`,
    choices: (count: number) => `Choices: ${n(count)}.`,
    mark: (score: number) => `Mark so far: ${n(score)}.`,
    unmarkable: 'This game cannot be marked for good play.',
    replaced: 'This lesson has changed since your last visit, so its questions start again.',
    reopen: 'Carry on',
    keepReport: 'First keep your work: open Report, and press Download CSV.',
    recording: {
      review:
        'Nothing is recorded: this attempt is finished. To do more, leave, choose to start a new attempt, and enter again.',
      lost: 'Your progress is still not saved. You may have been signed out. Sign in again, then open this activity from the course.',
      off: 'Nothing is recorded on this visit.',
      old: 'You have been away. Press Carry on, and the course will open your latest work.',
      failed: 'Your progress was not saved. Keep this page open, and it will be sent again.',
      unconfirmed:
        'Your progress is saved. If the course does not show it as complete, open this activity again.',
      closed:
        'This visit has ended, and nothing more is recorded. Open the activity again from the course.',
    },
  };
};

export const phrasebook = new Phrasebook('course', english);
