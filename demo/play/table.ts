import type { PigDice, Review } from '../../src/pig-dice.js';
import type { Mood } from './faces.js';
import { countWin, keepGame, noteOdds, progress, type RatedGame } from './progress.js';
import { LADDER, RIVALS, type Rival } from './rivals.js';

/** The rival's first move waits until the player's last has been seen. With the rest, a turn takes about two seconds. Options calls the first Normal. */
const PACE_MS = { first: 1200, later: 280 };

/** About when a die lands. */
const LANDING_MS = 420;
const BUZZES = {
  roll: [15],
  hold: [30, 50, 30],
  bust: [140],
  wipe: [260],
  win: [40, 50, 40, 50, 160],
};
const TENSE_FROM = 20;

/** The game on the Play page: who the rival is, how they feel, and what counts for the ladder. */
export class Table {
  mood: Mood = 'calm';
  /** Of the game that has just ended. `rated` is absent where it did not count. */
  result?: { review: Review; rival: Rival; won: boolean; rated?: RatedGame };
  readonly game: PigDice;
  readonly #onChange: () => void;
  #landing?: ReturnType<typeof setTimeout>;

  constructor(game: PigDice, onChange: () => void) {
    this.game = game;
    this.#onChange = onChange;
    this.#welcome();
    game.addEventListener('pick-change', () => this.#onPick());
    game.addEventListener('state-change', () => this.#onState());
    game.addEventListener('dice-roll', ({ detail: { player, turnTotal } }) => {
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
    game.addEventListener('game-end', ({ detail: { winner } }) => {
      if (this.rival && winner.kind === 'human') countWin(this.rival);
    });
    game.addEventListener('game-review', ({ detail }) => this.#onReview(detail));
    this.#onState();
  }

  /** `undefined` unless one person plays one of the five. */
  get rival(): Rival | undefined {
    const { players, picks, computerStrategy } = this.game;
    if (players.length !== 2 || players.filter((name) => name === 'computer').length !== 1)
      return undefined;
    if (!picks['computer-strategy']) return 'steady';
    return LADDER.find((one) =>
      picks.rival ? one === picks.rival : RIVALS[one].strategy === computerStrategy,
    );
  }

  get hasWon(): boolean {
    const { state, players } = this.game;
    return state.winner !== null && players[state.winner] !== 'computer';
  }

  get isInPlay(): boolean {
    const { scores, dice, turnTotal, winner } = this.game.state;
    return winner === null && (dice.length > 0 || turnTotal > 0 || scores.some(Boolean));
  }

  /** Ends any game in progress. */
  challenge(rival: Rival): void {
    const { game } = this;
    game.newGame();
    game.pick({ rival, ...(!this.rival && { players: null }) });
  }

  /** By picks, as attributes would set aside what a returning player has picked. */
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
    if (winner === null && !this.isInPlay) {
      clearTimeout(this.#landing);
      this.mood = 'calm';
      noteOdds(false);
    }
    if (this.isInPlay && game.coach === 'live') noteOdds(true);
    this.#onChange();
  }

  #onReview(review: Review): void {
    const { game, rival, hasWon: won } = this;
    if (!rival) return;
    const isStandard = game.variant === 'one-die' && game.target === 100;
    const rated =
      isStandard && !progress.read().sawOdds
        ? { rival, won, cost: Math.abs(review.choices[review.seat]) }
        : undefined;
    if (rated) keepGame(rated);
    this.result = { review, rival, won, rated };
    this.#onChange();
  }

  /** Not before the die lands, or the face would give it away. */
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
