import { html } from 'lit';
import { MAX_SEATS } from '../../../core/engine/rules.js';
import { button } from '../../../ui/controls/buttons.js';
import { needsYou, type OpenQuestion } from '../../../ui/controls/needs-you.js';
import { changesOf, limitPassed, type Changes } from '../backup/changes.js';
import type { Merged } from '../backup/merge.js';
import { MAX_CLASSES } from '../register.js';
import type { Words } from '../words.js';
import { namesOf } from './scene.js';

interface Actions {
  answer(key: string, yes: boolean): void;
  open(): void;
  cancel(): void;
}

function inWords(changes: Changes, words: Words): string {
  const { backup: say } = words;
  if (changes.isRemoved) return say.classGoes;
  const names = (pupils: Changes['added'], sentence: (names: string) => string) =>
    pupils.length && sentence(namesOf(pupils, words).join(', '));
  const sentences = [
    changes.isNew ? say.classComes(changes.added.length) : names(changes.added, say.added),
    names(changes.renamed, say.renamed),
    names(changes.left, say.left),
    changes.isEdited && say.edited,
    changes.newGames && say.newGames(changes.newGames),
    changes.correctedGames && say.correctedGames(changes.correctedGames),
    changes.deletedGames && say.deletedGames(changes.deletedGames),
    changes.playing && { comes: say.gameComes, goes: say.gameGoes }[changes.playing],
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Shows what a backup would change, before anything does. */
export function backupPreview(plan: Merged, words: Words, { answer, open, cancel }: Actions) {
  const { backup: say } = words;
  const named = (name = '') => name || words.classNumber(1);
  const questions = plan.asked.map(({ key, ours, theirs, className, isLikely }): OpenQuestion => ({
    id: key,
    text:
      className === undefined
        ? say.askSameClass(named(theirs), named(ours))
        : `${named(className)}: ${words.askSame(theirs, ours)}`,
    answers: (['yes', 'no'] as const).map((part) => ({
      part,
      label: words[part],
      isLikely: isLikely === (part === 'yes'),
      act: () => answer(key, part === 'yes'),
    })),
  }));
  const limit = limitPassed(plan);
  const refusal =
    limit &&
    (limit.className === undefined
      ? say.tooManyClasses(MAX_CLASSES)
      : say.tooManyPupils(named(limit.className), MAX_SEATS));
  const line = (name: string, text: string, more: unknown = '') =>
    html`<li>
      <b translate="no" .textContent=${named(name)}></b> <span .textContent=${text}></span> ${more}
    </li>`;
  const note = questions.length ? say.answerFirst : refusal;
  return html`<div class="sheet form">
    <header><h2 tabindex="-1" .textContent=${say.preview}></h2></header>
    <div class="columns">
      ${needsYou(words.needsYou, questions)}
      <ul class="changes">
        ${changesOf(plan).map((changes) => line(changes.name, inWords(changes, words)))}
        ${plan.removedHere.map(({ id, name }) => line(name, say.staysRemoved, button({ label: say.bringBack, act: () => answer(id, true) })))}
      </ul>
      ${plan.gamesLeftOut ? html`<p .textContent=${say.leftOut}></p>` : ''}
    </div>
    <div class="actions">
      ${note ? html`<p role="alert" .textContent=${note}></p>` : ''}
      ${button({ part: 'start', label: say.apply, look: 'big primary', enabled: !note, act: open })}
      ${button({ label: words.cancel, look: 'big', act: cancel })}
    </div>
  </div>`;
}
