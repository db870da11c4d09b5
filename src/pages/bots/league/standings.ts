import { roundRobin } from '../../../core/engine/league.js';
import type { FullRules } from '../../../core/engine/rules.js';
import type { Work } from '../../../core/engine/work.js';
import { languageOf } from '../language.js';
import { BotError } from '../sandbox/complaints.js';
import { areAlike, strategyFrom } from '../sandbox/decisions.js';
import type { Decisions } from '../sandbox/messages.js';
import { FixedRivals, endless, meanOf, type Simulated } from '../scoring.js';
import type { Entrant } from './entrants.js';

/** A chance of winning. It is `null` if the games almost never end or there is no opponent. */
type Chance = number | null;

export interface Standing {
  name: string;
  /** The best bot has rank 1, and tied bots share a rank. */
  rank: number;
  /** The bot's mean chance against the other bots, leaving out pairings that almost never end. */
  mean: Chance;
  /** Its chance against each bot, in the order of the standings, when they take turns to start. */
  against: Chance[];
  /** Its chance against each fixed rival, when they take turns to start. */
  marks: Chance[];
}

/** This is stored, so results from earlier releases must stay readable. */
export interface LeagueResult {
  rivals: string[];
  standings: Standing[];
  simulated: (Simulated & { name: string })[];
  broken: { name: string; why: string }[];
  /** The names of bots that make the same move in every position, in groups. */
  alike: string[][];
}

/** The share of the progress bar given to running the bots. Working out the pairings takes the rest. */
const RUNNING = 0.7;

const known = (chance: number): Chance => (Number.isFinite(chance) ? chance : null);

function groupsAlike(bots: { name: string; decisions: Decisions }[]): string[][] {
  const groups: (typeof bots)[] = [];
  for (const bot of bots) {
    const group = groups.find(([first]) => areAlike(first.decisions, bot.decisions));
    if (group) group.push(bot);
    else groups.push([bot]);
  }
  return groups.filter(({ length }) => length > 1).map((group) => group.map(({ name }) => name));
}

/** Runs each bot in turn, and ranks those that have an exact score. `onBot` gets each bot's index as it starts. */
export async function playLeague(
  entrants: Entrant[],
  rules: FullRules,
  { signal, onProgress }: Required<Work>,
  onBot: (at: number) => void,
): Promise<LeagueResult> {
  const rivals = await FixedRivals.under(rules, signal);
  const exact: { name: string; decisions: Decisions }[] = [];
  const simulated: LeagueResult['simulated'] = [];
  const broken: LeagueResult['broken'] = [];
  for (const [at, { name, code, language = languageOf(code) }] of entrants.entries()) {
    onBot(at);
    onProgress((RUNNING * at) / entrants.length);
    try {
      if (!code.trim()) throw new BotError('No code was handed in.');
      const examined = await rivals.examine({ code, language }, { signal, isOneOfMany: true });
      if ('by' in examined) simulated.push({ name, ...examined });
      else exact.push({ name, decisions: examined });
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      broken.push({ name, why: error.message });
    }
  }

  onBot(entrants.length);
  const strategies = [
    ...exact.map(({ decisions }) => strategyFrom(decisions, rules.target)),
    ...rivals.byName.values(),
  ];
  const work = { signal, onProgress: (done: number) => onProgress(RUNNING + (1 - RUNNING) * done) };
  const first = await roundRobin(strategies, rules, work, endless);
  const chance = (a: number, b: number) =>
    a === b ? 0.5 : known((first[a][b] + 1 - first[b][a]) / 2);
  const all = [...exact.keys()];
  const means = all.map((a) => {
    const chances = all.flatMap((b) => (b === a ? [] : (chance(a, b) ?? [])));
    return known(chances.reduce((sum, one) => sum + one, 0) / chances.length);
  });
  const worth = means.map((mean) => mean ?? -1);
  const order = [...all].sort((a, b) => worth[b] - worth[a]);
  const standings = order.map((a) => ({
    name: exact[a].name,
    rank: 1 + worth.filter((mean) => mean > worth[a] + 1e-9).length,
    mean: means[a],
    against: order.map((b) => chance(a, b)),
    marks: rivals.duelsIn(first, a).map((duel) => known(meanOf(duel))),
  }));
  return {
    rivals: [...rivals.byName.keys()],
    standings,
    simulated,
    broken,
    alike: groupsAlike(exact),
  };
}
