import { html } from 'lit';
import { breakEven, oddsOf } from '../../engine/odds.js';
import { isOrdinaryDie } from '../../engine/rules.js';
import type { Opponent } from '../opponent.js';
import type { Words } from '../words.js';
import type { Scene } from './scene.js';

/** Sentences, with the ones that do not apply left as `false`. */
type Sentences = (string | false)[];

export function howItPlays(words: Words, name: string, opponent: Opponent): string {
  switch (opponent.kind) {
    case 'hold-at':
      return words.holdsAt(name, opponent.points);
    case 'hold-after':
      return words.holdsAfter(name, opponent.rolls);
    case 'keep-pace':
      return words.keepsPace(name);
    case 'optimal':
      return words.playsBest(name);
    case 'custom':
      return words.playsCustom(name);
  }
}

export function helpText({ controller, words, names }: Scene) {
  const { variant, rules, starter, oddsAreKnown } = controller.settings;
  const odds = oddsOf(rules);
  const holdNear = Math.ceil(breakEven(odds));
  const hasOddFaces = !isOrdinaryDie(rules.faces);
  const starts = starter === 'rotate' ? words.startsInTurn : words.starts(names[0]);
  const computers = names.map(({ name }, seat) => {
    const opponent = controller.computers.at(seat);
    return !!opponent && howItPlays(words, name, opponent);
  });
  const paragraphs: Sentences[] = [
    [
      words.rules[variant],
      words.banking(rules.target),
      hasOddFaces && words.faces([...rules.faces]),
    ],
    [names.length > 1 && starts, ...computers],
    [words.controls, controller.isManual && words.manualControls],
  ];
  const tips: Sentences = [
    oddsAreKnown && holdNear < rules.target && words.tipHold(holdNear, odds.loss),
    odds.wipe > 0 && words.tipWipe,
    names.length > 1 && words.tipBehind,
    words.tipFinish,
    words.tipDue,
  ];
  return html`${paragraphs.map((text) => html`<p .textContent=${text.filter(Boolean).join(' ')}></p>`)}
    <b .textContent=${words.tips}></b>
    <ul>
      ${tips.filter(Boolean).map((tip) => html`<li .textContent=${tip}></li>`)}
    </ul>
    <p .textContent=${words.history}></p>`;
}
