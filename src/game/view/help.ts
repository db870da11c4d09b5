import { html } from 'lit';
import { breakEven, oddsOf } from '../../engine/odds.js';
import { isOrdinaryDie } from '../../engine/rules.js';
import type { Scene } from './scene.js';

/** Sentences, with the ones that do not apply left as `false`. */
type Sentences = (string | false)[];

function computers({ controller: { computers }, words, names }: Scene): Sentences {
  return names.map(({ name }, seat) => {
    const opponent = computers.at(seat);
    switch (opponent?.kind) {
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
      case undefined:
        return false;
    }
  });
}

export function help(scene: Scene) {
  const { controller, words, names } = scene;
  const { variant, rules, starter } = controller.settings;
  const odds = oddsOf(rules);
  const holdNear = Math.ceil(breakEven(odds));
  const oddFaces = !isOrdinaryDie(rules.faces);
  const starts = starter === 'rotate' ? words.startsInTurn : words.starts(names[0]);
  const paragraphs: Sentences[] = [
    [words.rules[variant], words.banking(rules.target), oddFaces && words.faces([...rules.faces])],
    [names.length > 1 && starts, ...computers(scene)],
    [words.controls, controller.isManual && words.manualControls],
  ];
  const tips: Sentences = [
    holdNear < rules.target && words.tipHold(holdNear, odds.loss),
    odds.wipe > 0 && words.tipWipe,
    names.length > 1 && words.tipBehind,
    words.tipFinish,
    words.tipDue,
  ];
  return html`<details part="help">
    <summary .textContent=${words.help}></summary>
    ${paragraphs.map((text) => html`<p .textContent=${text.filter(Boolean).join(' ')}></p>`)}
    <b .textContent=${words.tips}></b>
    <ul>
      ${tips.filter(Boolean).map((tip) => html`<li .textContent=${tip}></li>`)}
    </ul>
    <p .textContent=${words.history}></p>
  </details>`;
}
