import { PRESETS, type Variant } from '../core/settings/variants.js';
import { byName, maybeText, storedFormat, whole, type ValueOf } from './format.js';
import * as v from 'valibot';

const storageKey = 'pig-site';

/** The rivals of the Play page, from the foot of the ladder. */
export const LADDER = ['timid', 'reckless', 'steady', 'cunning', 'perfect'] as const;

/** The ladder is played to this score, with one die. */
export const TARGET = 100;

const rival = v.picklist(LADDER);
const score = whole(0, TARGET - 1);

/** A finished game. It is stored as it ends, and gets its `points` once they are worked out. */
const keptGame = v.pipe(
  v.object({
    id: maybeText,
    rival,
    won: v.boolean(),
    /** How many choices the player made, and the points that those gave away. */
    choices: whole(),
    points: v.optional(v.number()),
    /** Only the latest games keep these. They have `lost` once the game has `points`. */
    turns: v.optional(
      v.array(
        v.pipe(
          v.object({
            score,
            opponentScore: score,
            totals: v.array(whole(1, TARGET - 1)),
            held: v.boolean(),
            lost: v.optional(v.array(v.number())),
          }),
          v.check(({ totals, lost = totals }) => lost.length === totals.length),
        ),
      ),
    ),
  }),
  v.check(({ points, turns }) => points !== undefined || !!turns),
);
export type KeptGame = v.InferInput<typeof keptGame>;

/** The people and rules of the last game with friends, kept while a rival is played. */
const friends = v.object({ names: v.array(v.string()), picks: byName(v.nullable(v.string())) });
export type Friends = v.InferInput<typeof friends>;

/**
 * Version 1 stored the chance that a game gave away, and weighted it by these ratios so that holding
 * at 20 rated alike against all five. A weighted percentage is close to a game's points.
 */
const WEIGHTS = { timid: 1.267, reckless: 5.851, steady: 1, cunning: 0.919, perfect: 1.353 };
const USUAL_CHOICES = 30;

const fromVersion1 = (game?: Pick<KeptGame, 'rival' | 'won'> & { cost: number }) =>
  game && {
    rival: game.rival,
    won: game.won,
    points: 100 * game.cost * WEIGHTS[game.rival],
    choices: USUAL_CHOICES,
  };

/** The Play page's wins, its rated games, and the names from the last game with friends */
export const PLAY_PROGRESS = storedFormat({
  storageKey,
  name: 'ladder',
  version: 2,
  kind: 'games',
  hasNames: true,
  withoutNames: (progress) => ({ ...progress, friends: undefined }),
  upgrades: {
    1: ({ games, ...rest }) => ({
      ...rest,
      games: Array.isArray(games) && games.map(fromVersion1),
    }),
  },
  schema: v.object({
    wins: v.record(rival, whole()),
    /** The latest is last. */
    games: v.array(keptGame),
    /** Whether the live coach has been on in the game in progress, which is then not rated. */
    sawOdds: v.optional(v.boolean()),
    friends: v.optional(friends),
  }),
  fresh: { wins: {}, games: [] },
});
export type PlayProgress = ValueOf<typeof PLAY_PROGRESS>;

/** All that is needed to play a game through again. */
const record = v.object({
  variant: v.picklist(Object.keys(PRESETS) as Variant[]),
  target: whole(1, 10_000),
  start: v.object({ scores: v.array(whole()), turnTotal: whole(), starter: whole() }),
  /** A digit for each die, and `h` for each hold. */
  moves: v.pipe(v.string(), v.regex(/^[\dh]+$/)),
});
export type GameRecord = v.InferInput<typeof record>;

const playedGame = v.object({
  ...record.entries,
  /** A rated game has the same id on the ladder. */
  id: v.string(),
  time: whole(),
  /** As in the element's `players`. */
  players: v.array(v.string()),
  /** How the default computer played, and which rival it was if one person played it alone. */
  strategy: v.string(),
  rival: v.optional(rival),
  scores: v.array(whole()),
  winner: whole(),
  /** What each seat's choices gave away. It is absent until that is worked out, and empty where it cannot be. */
  points: v.optional(v.array(v.number())),
  /** Why it is not rated, if it is not. */
  unrated: v.optional(v.picklist(['coach', 'rules', 'friends', 'challenge', 'playedOn'])),
  hasRealDice: v.optional(v.boolean()),
  /** The sender's game, if this one answered a challenge. */
  sender: v.optional(v.object({ name: v.string(), moves: record.entries.moves })),
});
export type PlayedGame = v.InferInput<typeof playedGame>;

/** The Play page's latest finished games, move by move */
export const MY_GAMES = storedFormat({
  storageKey,
  name: 'games',
  version: 1,
  kind: 'games',
  hasNames: true,
  withoutNames: ({ games }) => ({
    games: games.map(({ players, sender, ...game }) => ({
      ...game,
      players: players.map((name) => (name === 'computer' || name === 'You' ? name : '')),
      sender: sender && { ...sender, name: '' },
    })),
  }),
  /** The latest is last. */
  schema: v.object({ games: v.array(playedGame) }),
  fresh: { games: [] },
});

/** The game whose result the Play page shows, until the next one begins */
export const LAST_RESULT = storedFormat({
  storageKey,
  name: 'result',
  version: 1,
  kind: 'games',
  hasNames: false,
  schema: v.object({ id: maybeText }),
  fresh: {},
});

const mistake = v.pipe(
  v.object({
    score,
    opponentScore: score,
    turnTotal: whole(1),
    /** The points that it gave away. */
    lost: v.number(),

    /** The day of its first right answer. */
    rightOn: maybeText,
  }),
  v.check((one) => one.score + one.turnTotal < TARGET),
);
export type Mistake = v.InferInput<typeof mistake>;

/** The Play page's mistakes to practise */
export const MISTAKES = storedFormat({
  storageKey,
  name: 'mistakes',
  version: 1,
  kind: 'games',
  hasNames: false,
  schema: v.object({ queue: v.array(mistake) }),
  fresh: { queue: [] },
});

/** The language that was chosen on the site */
export const SITE_LANGUAGE = storedFormat({
  storageKey,
  name: 'language',
  version: 1,
  kind: 'choices',
  hasNames: false,
  schema: v.object({ lang: maybeText }),
  fresh: {},
});

/** The choices above the site's lab */
export const LAB_CHOICES = storedFormat({
  storageKey: 'pig-lab',
  name: 'site',
  version: 1,
  kind: 'choices',
  hasNames: false,
  schema: v.object({ ticked: v.array(v.string()) }),
  fresh: { ticked: ['one-die'] },
});

/** The builder's designs, each as the values of its form */
export const DESIGNS = storedFormat({
  storageKey,
  name: 'designs',
  version: 1,
  kind: 'choices',
  hasNames: true,
  withoutNames: ({ designs }) => ({
    designs: designs.map((design) => ({ ...design, players: '' })),
  }),
  schema: v.object({ designs: v.array(byName(v.string())) }),
  fresh: { designs: [] },
});
