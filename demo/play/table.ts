import { playersText } from '../../src/core/settings/players.js';
import { newId } from '../../src/core/state/id.js';
import type { PigDice } from '../../src/pig-dice.js';
import { LADDER, TARGET, type Friends, type PlayedGame } from '../../src/stored/site.js';
import { choicesIn, turnsOf } from './coach/turns.js';
import {
  dismissResult,
  isRung,
  isWon,
  lastResult,
  myGames,
  ownSeat,
  playedOn,
} from './games/my-games.js';
import { PACE_MS, RivalMood, paceIn } from './mood.js';
import { countWin, keepFriends, keepGame, noteOdds, progress } from './progress.js';
import { rateGames } from './rate-games.js';
import { RIVALS, type Rival } from './rivals.js';

/** With none of these picked, the game is the standard one. */
const NO_RULES = { variant: null, target: null, 'roll-mode': null, starter: null };

/** The player's own game on the Play page: who the rival is, and what counts for the ladder. */
export class Table {
  readonly game: PigDice;
  readonly mood: RivalMood;
  readonly #onChange: () => void;
  /** Whether the storage was cleared since the player last rolled. The rival's moves then store nothing. */
  #isCleared = false;
  #hadMoves = false;

  constructor(game: PigDice, onChange: () => void) {
    this.game = game;
    this.#onChange = onChange;
    this.mood = new RivalMood(game, onChange);
    this.#welcome();
    game.addEventListener('pick-change', () => this.#onPick());
    game.addEventListener('state-change', () => this.#onState());
    game.addEventListener('game-start', dismissResult);
    game.addEventListener('dice-roll', ({ detail: { player } }) => {
      if (player.kind === 'human') this.#isCleared = false;
    });
    game.addEventListener('game-end', () => this.#keepGame());
    addEventListener('storage', ({ key }) => (this.#isCleared ||= key === null));
    this.#onState();
  }

  /** `undefined` unless one person plays one of the five. */
  get rival(): Rival | undefined {
    const { players, picks, computerStrategy } = this.game;
    if (players.length !== 2 || this.#people.length !== 1) return undefined;
    if (this.#isStandard) return LADDER.find((one) => RIVALS[one].strategy === computerStrategy);
    // Under other rules a rival has another threshold, so only the pick says who it is.
    return picks['computer-strategy'] ? LADDER.find((one) => one === picks.rival) : 'steady';
  }

  /** The rival, if a win would count on the ladder. */
  get rung(): Rival | undefined {
    return this.#isStandard && this.game.rollMode === 'auto' ? this.rival : undefined;
  }

  get hasFriends(): boolean {
    return this.#people.length > 1;
  }

  get isInPlay(): boolean {
    return this.game.state.winner === null && !!this.game.session.log;
  }

  /** Goes to the ladder's table. A game that was left there, in any tab, comes back, and the one on screen is kept. */
  goToLadder(): void {
    const { game } = this;
    if (this.hasFriends) {
      const picks = Object.keys({ ...NO_RULES, players: null }).map((name) => [
        name,
        game.picks[name] ?? null,
      ]);
      keepFriends({ names: this.#people, picks: Object.fromEntries(picks) });
    }
    const [name = 'You'] = this.#people;
    const players = name === 'You' ? null : playersText([name, 'computer']);
    game.pick({ ...NO_RULES, ...(!this.rival && { players }) });
  }

  /** Ends any game at the ladder's table, and begins one against this rival. */
  meet(rival: Rival): void {
    this.goToLadder();
    this.game.newGame();
    // The rival is picked last, as its threshold follows the rules that are in force.
    this.game.pick({ rival });
  }

  /** Goes to the friends and rules that were put by, and to any game that they left unfinished. */
  rejoin({ picks }: Friends): void {
    this.game.pick(picks);
  }

  get #isStandard(): boolean {
    return this.game.variant === 'one-die' && this.game.target === TARGET;
  }

  get #people(): string[] {
    return this.game.players.filter((name) => name !== 'computer');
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
    const hasMoves = !!game.session.log;
    if (!game.picks['computer-delay']) game.computerDelay = paceIn(game);
    if (this.#hadMoves && !hasMoves) dismissResult();
    this.#hadMoves = hasMoves;
    if (!hasMoves && this.rung) noteOdds(false);
    if (this.isInPlay && this.rival && game.coach === 'live' && !this.#isCleared) noteOdds(true);
    this.#onChange();
  }

  get #whyUnrated(): PlayedGame['unrated'] {
    if (!this.rival) return 'friends';
    if (!this.#isStandard) return 'rules';
    return progress.read().sawOdds ? 'coach' : undefined;
  }

  /** The game is stored before anything is worked out, so it is rated even if the player leaves at once. */
  #keepGame(): void {
    if (this.#isCleared) return;
    const { game, rival } = this;
    const played = { ...playedOn(game), id: newId(), rival, unrated: this.#whyUnrated };
    const { id } = played;
    myGames.keep(played);
    lastResult.update(() => ({ id }));
    if (rival && isWon(played) && isRung(played)) countWin(rival);
    if (rival && !played.unrated) {
      const turns = turnsOf(game.moves, ownSeat(played));
      keepGame({ id, rival, won: isWon(played), choices: turns.flatMap(choicesIn).length, turns });
    }
    noteOdds(false);
    void rateGames();
  }
}
