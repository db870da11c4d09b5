import { html } from 'lit';
import { breakEven, oddsOf } from '../../engine/odds.js';
import { isOrdinaryDie } from '../../engine/rules.js';
import { countIn } from '../../settings/strategy.js';
import type { Scene } from './scene.js';

/** Sentences, with the ones that do not apply left as `false`. */
type Sentences = (string | false)[];

function computers({ controller: { minds }, say, cast }: Scene): Sentences {
  return cast.map(({ name }, seat) => {
    const plays = minds.plays(seat);
    if (!plays) return false;
    if (typeof plays !== 'string') return say.playsCustom(name);
    if (!countIn(plays)) return (plays === 'optimal' ? say.playsBest : say.keepsPace)(name);
    return (plays.endsWith('rolls') ? say.holdsAfter : say.holdsAt)(name, countIn(plays));
  });
}

export function help(scene: Scene) {
  const { controller, say, cast } = scene;
  const { variant, rules } = controller.settings;
  const odds = oddsOf(rules);
  const holdNear = Math.ceil(breakEven(odds));
  const oddFaces = !isOrdinaryDie(rules.faces);
  const paragraphs: Sentences[] = [
    [say.rules[variant], say.banking(rules.target), oddFaces && say.faces([...rules.faces])],
    [cast.length > 1 && say.starts(cast[0]), ...computers(scene)],
    [say.controls, controller.manual && say.manualControls],
  ];
  const tips: Sentences = [
    holdNear < rules.target && say.tipHold(holdNear, odds.loss),
    odds.wipe > 0 && say.tipWipe,
    cast.length > 1 && say.tipBehind,
    say.tipFinish,
    say.tipDue,
  ];
  return html`<details part="help">
    <summary .textContent=${say.help}></summary>
    ${paragraphs.map((text) => html`<p .textContent=${text.filter(Boolean).join(' ')}></p>`)}
    <b .textContent=${say.tips}></b>
    <ul>
      ${tips.filter(Boolean).map((tip) => html`<li .textContent=${tip}></li>`)}
    </ul>
    <p .textContent=${say.history}></p>
  </details>`;
}
