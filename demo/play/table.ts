import { newId } from '../../src/core/state/id.js';
import type { PigDice } from '../../src/pig-dice.js';
import { LADDER, TARGET, type Friends } from '../../src/stored/site.js';
import { reviewOf, type Review } from './coach/review.js';
import { judgesFor } from './coach/solutions.js';
import { choicesIn, turnsOf } from './coach/turns.js';
import type { Mood } from './faces.js';
import { countWin, keepFriends, keepGame, noteOdds, progress } from './progress.js';
import { rateGames } from './rate-games.js';
import { RIVALS, type Rival } from './rivals.js';

/**
 * The rival's first move waits until the player's last has been seen, and the rest come quickly, so
 * a turn takes about two seconds. Options calls this speed Normal.
 */
const PACE_MS = { first: 1200, later: 280 };

/** A thrown die lands after about this long. */
const LANDING_MS = 420;
const BUZZES = {
  roll: [15],
  hold: [30, 50, 30],
  bust: [140],
  wipe: [260],
  win: [40, 50, 40, 50, 160],
};
const TENSE_FROM = 20;

/** With none of these picked, the game is the standard one. */
const NO_RULES = { variant: null, target: null, 'roll-mode': null, starter: null };

/** A standard game against one of the five that has just ended. */
export interface Result {
  rival: Rival;
  won: boolean;
  isRated: boolean;
  /** It is absent until the solver has finished. */
  review?: Review;
}

/** The game on the Play page: who the rival is, how they feel, and what counts for the ladder. */
export class Table {
  mood: Mood = 'calm';
  result?: Result;
  readonly game: PigDice;
  readonly #onChange: () => void;
  #landing?: ReturnType<typeof setTimeout>;
  /** Whether the storage was cleared since the player last rolled. The rival's moves then store nothing. */
  #isCleared = false;

  constructor(game: PigDice, onChange: () => void) {
    this.game = game;
    this.#onChange = onChange;
    this.#welcome();
    game.addEventListener('pick-change', () => this.#onPick());
    game.addEventListener('state-change', () => this.#onState());
    game.addEventListener('dice-roll', ({ detail: { player, turnTotal } }) => {
      if (player.kind === 'human') this.#isCleared = false;
      if (turnTotal)
        this.#react(
          turnTotal >= TENSE_FROM ? 'tense' : 'calm',
          player.kind === 'human' ? BUZZES.roll : undefined,
        );
    });
    game.addEventListener('turn-end', ({ detail: { player, outcome } }) => {
      const isRivals = player.kind === 'computer';
      const wentWell = outcome === 'hold' || outcome === 'win';
      this.#react(
        wentWell === isRivals ? 'gloating' : 'sulking',
        isRivals ? undefined : BUZZES[outcome],
      );
    });
    game.addEventListener('game-end', () => this.#keepGame());
    addEventListener('storage', ({ key }) => (this.#isCleared ||= key === null));
    this.#onState();
  }

  /** `undefined` unless one person plays one of the five. */
  get rival(): Rival | undefined {
    const { players, picks, computerStrategy } = this.game;
    if (players.length !== 2 || players.filter((name) => name === 'computer').length !== 1)
      return undefined;
    if (this.isStandard) return LADDER.find((one) => RIVALS[one].strategy === computerStrategy);
    // Under other rules a rival has another threshold, so only the pick says who it is.
    return picks['computer-strategy'] ? LADDER.find((one) => one === picks.rival) : 'steady';
  }

  get isStandard(): boolean {
    return this.game.variant === 'one-die' && this.game.target === TARGET;
  }

  /** Whether a win would count on the ladder. With real dice a player could enter any rolls. */
  get isRung(): boolean {
    return !!this.rival && this.isStandard && this.game.rollMode === 'auto';
  }

  get hasFriends(): boolean {
    return this.#people.length > 1;
  }

  get hasWon(): boolean {
    const { state, players } = this.game;
    return state.winner !== null && players[state.winner] !== 'computer';
  }

  get isInPlay(): boolean {
    const { scores, dice, turnTotal, winner } = this.game.state;
    return winner === null && (dice.length > 0 || turnTotal > 0 || scores.some(Boolean));
  }

  /** Ends any game in progress, and begins the standard game against this rival. */
  challenge(rival: Rival): void {
    const { game } = this;
    if (this.hasFriends) {
      const picks = Object.keys({ ...NO_RULES, players: null }).map((name) => [
        name,
        game.picks[name] ?? null,
      ]);
      keepFriends({ names: this.#people, picks: Object.fromEntries(picks) });
    }
    this.#beginWith({ ...NO_RULES, ...(!this.rival && { players: null }) });
    // The rival is picked last, as its threshold follows the rules that are in force.
    game.pick({ rival });
  }

  /** Ends any game in progress, and begins one with the friends and rules that were put by. */
  rejoin({ picks }: Friends): void {
    this.#beginWith(picks);
  }

  #beginWith(picks: Friends['picks']): void {
    this.game.newGame();
    this.game.pick(picks);
    // A game that was left under these settings has just been resumed, perhaps against another rival.
    this.game.newGame();
  }

  get #people(): string[] {
    return this.game.players.filter((name) => name !== 'computer');
  }

  get #seat(): number {
    return 1 - this.game.players.indexOf('computer');
  }

  /** The defaults are set as picks, because an attribute would drop what a returning player has picked. */
  #welcome(): void {
    const { game } = this;
    const isNew =
      !Object.keys(game.picks).length &&
      !game.best &&
      !this.isInPlay &&
      !progress.read().games.length;
    if (isNew) game.pick({ rival: LADDER[0] });
    if (!game.picks.coach) game.pick({ coach: 'review' });
  }

  #onPick(): void {
    const { game } = this;
    const speed = game.picks['computer-delay'];
    if (speed === String(PACE_MS.first)) return game.pick({ 'computer-delay': null });
    // Another speed takes over from the page's, so it must not rest on that.
    if (speed && game.hasAttribute('computer-delay')) {
      game.removeAttribute('computer-delay');
      game.pick({ 'computer-delay': speed });
    }
    this.#onState();
  }

  #onState(): void {
    const { game } = this;
    const { turnTotal, winner, canRoll } = game.state;
    if (!game.picks['computer-delay'])
      game.computerDelay = turnTotal && !canRoll ? PACE_MS.later : PACE_MS.first;
    if (winner === null) this.result = undefined;
    else this.result ??= this.#resultNow();
    if (winner === null && !this.isInPlay) {
      clearTimeout(this.#landing);
      this.mood = 'calm';
      noteOdds(false);
    }
    if (this.isInPlay && game.coach === 'live' && !this.#isCleared) noteOdds(true);

    this.#onChange();
  }

  /** The game is stored before anything is worked out, so it is rated even if the player leaves at once. */
  #keepGame(): void {
    const { game, rival, hasWon: won } = this;
    if (!rival || !this.isStandard || this.#isCleared) return;
    if (won && this.isRung) countWin(rival);
    if (progress.read().sawOdds) return;
    const turns = turnsOf(game.moves, this.#seat);
    keepGame({ id: newId(), rival, won, choices: turns.flatMap(choicesIn).length, turns });
    void rateGames();
  }

  #resultNow(): Result | undefined {
    const { rival, hasWon: won } = this;
    if (!rival || !this.isStandard) return undefined;
    const { moves } = this.game;
    const [turns, started] = [turnsOf(moves, this.#seat), moves[0].seat === this.#seat];
    const result: Result = { rival, won, isRated: !progress.read().sawOdds };
    void judgesFor(rival).then((judges) => {
      if (this.result !== result) return;
      this.result = { ...result, review: reviewOf(judges, turns, { won, started }) };
      this.#onChange();
    });
    return result;
  }

  /** The rival's face waits for the die to land, or it would give the roll away. */
  #react(mood: Mood, buzz?: number[]): void {
    clearTimeout(this.#landing);
    const delay = buzz ? LANDING_MS : Math.min(LANDING_MS, PACE_MS.later / 2);
    this.#landing = setTimeout(() => {
      this.mood = mood;
      if (buzz && this.game.sound) navigator.vibrate?.(buzz);
      this.#onChange();
    }, delay);
  }
}
