// Games for a bot whose moves vary. The page throws the dice and counts the wins, so a bot can forge neither.
import { randomSource } from '../../core/engine/dice.js';
import { allEffects, type FullRules } from '../../core/engine/rules.js';
import type { Strategy } from '../../core/engine/strategies.js';
import type { Effect } from '../../core/engine/variants.js';
import { QUESTION_LENGTH } from './sandbox/messages.js';
import type { Ask } from './sandbox/run-bot.js';

/** Against each rival, with half of them going first. The 95% interval is then within one point either way. */
export const GAMES = 10_000;

/** This many games are played side by side, as a message to the sandbox costs far more than a move. */
const LANES = 500;

/** A game that lasts this many rolls is abandoned with no winner. */
const MOST_ROLLS = 20_000;

/** A game that pauses at each of the bot's choices, and ends by saying whether the bot won. */
type Game = Generator<number[], boolean, number>;

function* game(rival: Strategy, botSeat: number, target: number, throwDice: () => Effect): Game {
  const scores = [0, 0];
  let [seat, turnTotal, rolls] = [0, 0, 0];
  for (let left = MOST_ROLLS; left; left--) {
    const effect = throwDice();
    if (effect === 'wipe') scores[seat] = 0;
    if (typeof effect === 'number') {
      turnTotal += effect;
      rolls++;
      const [score, opponentScore] = [scores[seat], scores[1 - seat]];
      if (score + turnTotal >= target) return seat === botSeat;
      const holds =
        seat === botSeat
          ? yield [score, opponentScore, turnTotal, rolls]
          : rival({ score, opponentScore, turnTotal, rolls, target }) === 'hold';
      if (!holds) continue;
      scores[seat] += turnTotal;
    }
    [seat, turnTotal, rolls] = [1 - seat, 0, 0];
  }
  return false;
}

/** Gives a pair for each rival: the bot's wins going first and going second. The dice are the same every time. */
export async function playGames(
  ask: Ask,
  rivals: Strategy[],
  rules: FullRules,
): Promise<number[][]> {
  const random = randomSource('marks');
  const effects = allEffects(rules);
  const throwDice = () => effects[Math.floor(random() * effects.length)];
  const wins = rivals.map(() => [0, 0]);
  const lanes: { game: Game; rival: number; seat: number }[] = [];
  let begun = 0;

  /** Plays on in a lane up to the bot's next choice, beginning new games while any are left. */
  function nextQuestion(lane: number, answer: number): number[] | undefined {
    for (let isNew = 0; ; isNew = 1) {
      const step = lanes[lane]?.game.next(answer);
      if (step && !step.done) return [lane, isNew, ...step.value];
      if (step?.value) wins[lanes[lane].rival][lanes[lane].seat]++;
      if (begun === GAMES * rivals.length) return undefined;
      const [rival, seat] = [Math.floor(begun / GAMES), begun++ % 2];
      lanes[lane] = { game: game(rivals[rival], seat, rules.target, throwDice), rival, seat };
    }
  }

  let open = [...Array(LANES).keys()];
  let answers: Uint8Array = new Uint8Array(LANES);
  for (;;) {
    const asked = open
      .map((lane, at) => nextQuestion(lane, answers[at]))
      .filter((one) => one !== undefined);
    if (!asked.length) return wins;
    open = asked.map(([lane]) => lane);
    const questions = new Int32Array(asked.length * QUESTION_LENGTH);
    asked.forEach((question, at) => questions.set(question, at * QUESTION_LENGTH));
    answers = await ask(questions);
  }
}
