import { league } from '../engine/league.js';
import type { FullRules } from '../engine/rules.js';
import type { Strategy } from '../engine/strategies.js';
import { BotError, runBot } from './sandbox/run-bot.js';

export interface Entrant {
  name: string;
  code: string;
}

export interface Standing {
  name: string;
  /** From 1. Ties share one. */
  rank: number;
  /** Over all the others. */
  mean: number;
  /** Its chance against each, in the order of the standings, when they take turns to start. */
  against: number[];
}

export interface LeagueResult {
  standings: Standing[];
  broken: { name: string; why: string }[];
}

const MARKER = /^[ \t]*\/\/[ \t]*bot[ \t]*:(.*)$/gim;
const DEFINITION = /^(export +(default +)?)?(function +bot *\(|(const|let|var) +bot *=)/gm;

/** Splits pasted text at each `// bot: name`. Gives a complaint if a part has two bots in it. */
export function entrantsIn(text: string): Entrant[] | string {
  const [before, ...rest] = text.split(MARKER);
  const entrants = [{ name: '', code: before }];
  for (let at = 0; at < rest.length; at += 2)
    entrants.push({ name: rest[at].trim(), code: rest[at + 1].replace(/^\r?\n/, '') });
  const given = entrants.filter(
    ({ name, code }) => name || code.replace(/^\s*\/\/.*$/gm, '').trim(),
  );
  if (!given.length) return 'Paste some code first.';
  if (given.some(({ code }) => (code.match(DEFINITION)?.length ?? 0) > 1)) {
    return 'There is more than one bot here. Put a line such as "// bot: Ada" above each.';
  }
  return given.map(({ name, code }) => ({ name: name || 'Bot', code }));
}

/** One fewer of each that is `gone`. They are matched by what they hold, as another tab may have changed the list. */
export function without(entrants: Entrant[], gone: Entrant[]): Entrant[] {
  const kept = [...entrants];
  for (const { name, code } of gone) {
    const at = kept.findIndex((one) => one.name === name && one.code === code);
    if (at >= 0) kept.splice(at, 1);
  }
  return kept;
}

/** Runs each bot in turn, and ranks those that work. */
export async function playLeague(
  entrants: Entrant[],
  rules: FullRules,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<LeagueResult> {
  const working: { name: string; strategy: Strategy }[] = [];
  const broken: LeagueResult['broken'] = [];
  for (const [at, { name, code }] of entrants.entries()) {
    onProgress(at / entrants.length / 2);
    try {
      working.push({ name, strategy: await runBot(code, rules, signal) });
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      broken.push({ name, why: error.message });
    }
  }

  const strategies = working.map(({ strategy }) => strategy);
  const { first } = await league(strategies, rules, {
    signal,
    onProgress: (done) => onProgress((1 + done) / 2),
  });
  const chance = (a: number, b: number) => (first[a][b] + 1 - first[b][a]) / 2;
  const all = [...working.keys()];
  const means = all.map((a) => {
    const others = all.filter((b) => b !== a);
    return others.length ? others.reduce((sum, b) => sum + chance(a, b), 0) / others.length : 0.5;
  });
  const order = [...all].sort((a, b) => means[b] - means[a]);
  const standings = order.map((a) => ({
    name: working[a].name,
    rank: 1 + means.filter((mean) => mean > means[a] + 1e-9).length,
    mean: means[a],
    against: order.map((b) => chance(a, b)),
  }));
  return { standings, broken };
}
