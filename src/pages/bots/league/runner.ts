import { duelOf } from '../../../core/engine/duel.js';
import { SHELF, TurnBook } from '../../../core/engine/exact/turn-book.js';
import { rollChancesOf } from '../../../core/engine/odds.js';
import { rulesText, type FullRules } from '../../../core/engine/rules.js';
import type { Strategy } from '../../../core/engine/strategies.js';
import { inSlices, type Work } from '../../../core/engine/work.js';
import type { HandedIn, Scores, Exactly, Chance } from '../../../stored/bots.js';
import { languageOf } from '../language.js';
import { words } from '../page-words.js';
import { BotError, NoMarkError, TimeError } from '../sandbox/complaints.js';
import { strategyFrom } from '../sandbox/decisions.js';
import type { Decisions } from '../sandbox/messages.js';
import { FixedRivals, meanOf, unlessEndless } from '../scoring.js';
import { decisionsIn, keyOf, outcomeOf, storedForm } from './scores.js';

/** A habit that costs less than this chance is not worth a line of feedback. */
const LEAST_HABIT = 0.0005;

/** A student's marked file, under their name. */
export type NamedBot = HandedIn & { name: string };

interface League {
  entrants: NamedBot[];
  /** Whether the bots also meet each other. A mark needs only the fixed rivals. */
  isPaired: boolean;
  rules: FullRules;
  known: Scores;
  /** Called with each outcome as it is found, so that Stop loses none. */
  keep(found: Scores): void;
}

/** Works out whatever is not yet known of a league. It remembers the last rules' turn books, as those are slow to write. */
export class LeagueRunner {
  #cache?: { rules: string; rivals: FixedRivals; books: Map<string, TurnBook> };

  async run(
    { entrants, rules, known, keep, isPaired }: League,
    { signal, onProgress }: Required<Work>,
  ): Promise<void> {
    if (this.#cache?.rules !== rulesText(rules))
      this.#cache = {
        rules: rulesText(rules),
        rivals: await FixedRivals.under(rules, signal),
        books: new Map(),
      };
    const { rivals, books } = this.#cache;
    const odds = rollChancesOf(rules);
    // Feedback is stored as sentences, so a bot is run again for another language.
    const lang = words.tag === 'en' ? undefined : words.tag;
    const bots = new Map(
      entrants.filter(({ code }) => code.trim()).map((one) => [keyOf(one, rules), one]),
    );
    for (const key of books.keys())
      if (!bots.has(key) && !rivals.byName.has(key)) books.delete(key);
    const scores: Scores = {};
    const note = (key: string, outcome: Scores[string]) => keep({ [key]: (scores[key] = outcome) });
    const exact = (key: string) =>
      scores[key] && 'marks' in scores[key] ? (scores[key] as Exactly) : undefined;

    async function bookOf(key: string, strategy: () => Strategy): Promise<TurnBook> {
      if (books.has(key)) return books.get(key)!;
      const book = new TurnBook(strategy(), odds, rules.target);
      await inSlices(book.write((2 * SHELF) / (bots.size + rivals.byName.size)), { signal });
      return books.set(key, book).get(key)!;
    }
    const storedBook = (key: string) =>
      bookOf(key, () => strategyFrom(decisionsIn(exact(key)!.moves!), rules.target));

    async function chanceOf(a: TurnBook, b: TurnBook): Promise<Chance> {
      const chances = await unlessEndless(inSlices(duelOf(a, b, odds, rules.target), { signal }));
      return chances ? meanOf(chances) : null;
    }

    /** Plays a bot against each exact one that it has not met. */
    async function pairUp(key: string): Promise<void> {
      if (!isPaired) return note(key, exact(key)!);
      const own = exact(key)!;
      const against = Object.fromEntries(
        Object.entries(own.against).filter(([other]) => other in known || bots.has(other)),
      );
      for (const other of bots.keys()) {
        if (other === key || !exact(other) || other in against || key in exact(other)!.against)
          continue;
        against[other] = await chanceOf(await storedBook(key), await storedBook(other));
      }
      note(key, { ...own, against });
    }

    async function scoreExactly(key: string, decisions: Decisions): Promise<void> {
      const strategy = strategyFrom(decisions, rules.target);
      const book = await bookOf(key, () => strategy);
      const marks: Chance[] = [];
      for (const [name, rival] of rivals.byName)
        marks.push(await chanceOf(book, await bookOf(name, () => rival)));
      const [worst] = (await rivals.review(strategy, signal))?.advice ?? [];
      const habit = worst?.lost > LEAST_HABIT ? `${worst.text}.` : undefined;
      const { against = {} } = known[key] && 'marks' in known[key] ? known[key] : {};
      scores[key] = {
        rivals: [...rivals.byName.keys()],
        marks,
        against,
        habit,
        lang,
        ...storedForm(decisions),
      };
      await pairUp(key);
    }

    // The page works out one bot's chances while the next runs in its sandbox, on another core.
    let scoring = Promise.resolve();
    async function examine(key: string, isOneOfMany: boolean): Promise<void> {
      const { code, language = languageOf(code) } = bots.get(key)!;
      try {
        const examined = await rivals.examine({ code, language }, { signal, isOneOfMany });
        if ('by' in examined) return note(key, examined);
        await scoring;
        scoring = scoreExactly(key, examined);
        // A failure is thrown where this is next awaited.
        scoring.catch(() => {});
      } catch (error) {
        if (!(error instanceof BotError)) throw error;
        if (isOneOfMany && error instanceof TimeError) late.push(key);
        else
          note(key, {
            why: error.message,
            lang,
            hasNoMark: error instanceof NoMarkError || undefined,
          });
      }
    }

    const late: string[] = [];
    const waiting = [...bots.keys()].filter((key) => {
      const outcome = outcomeOf(known, bots.get(key)!, rules);
      const mustRun =
        !outcome ||
        ('why' in outcome && outcome.hasNoMark) ||
        (!('by' in outcome) && outcome.lang !== lang) ||
        (isPaired && 'marks' in outcome && !outcome.moves && !books.has(key));
      if (!mustRun) scores[key] = outcome!;
      return mustRun;
    });
    if (isPaired) for (const key of Object.keys(scores).filter(exact)) await pairUp(key);
    for (const [at, key] of waiting.entries()) {
      onProgress((at + 0.1) / waiting.length);
      await examine(key, true);
    }
    for (const key of late) {
      await scoring;

      await examine(key, false);
    }
    await scoring;
  }
}
