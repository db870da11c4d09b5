import { css, html } from 'lit';
import { usualThreshold, rollChancesOf } from '../../../../core/engine/odds.js';
import { bustOf, isOrdinaryDie } from '../../../../core/engine/rules.js';
import { isCoin, PRESETS, hasKnownOdds, type Variant } from '../../../../core/settings/variants.js';
import type { GameScene } from '../../view/scene.js';
import { howItPlays } from '../how-it-plays.js';
import type { HelpPhrases } from './words.js';

export { english } from './words.js';

export const styles = [
  css`
    [part='help'] .panel :is(p, ul) {
      max-width: 42em;
      margin-bottom: 0.7em;
    }
  `,
];

export type HelpScene = GameScene<HelpPhrases>;

/** Sentences, with the ones that do not apply left as `false`. */
type Sentences = (string | false)[];

/** The sentences that name the bust. A 1 has its own, which a page can replace through `words`. */
function bustWords(words: HelpPhrases, variant: Variant, bust: number) {
  const { withBust, coin } = words;
  if (isCoin(variant)) return { rules: coin.rules, tipHold: coin.tipHold, tipDue: coin.tipDue };
  const dice = PRESETS[variant].rules.variant;
  const plain = (words.rules as Partial<Record<Variant, string>>)[
    hasKnownOdds(variant) ? dice : variant
  ];
  if (plain && bust === 1) return { rules: plain, tipHold: words.tipHold, tipDue: words.tipDue };
  return {
    rules: withBust[dice](bust),
    tipHold: (total: number, risk: number) => withBust.tipHold(total, risk, bust),
    tipDue: withBust.tipDue(bust),
  };
}

export function helpText({ controller, words, names }: HelpScene) {
  const { variant, rules, starter, oddsAreKnown } = controller.settings;
  const odds = rollChancesOf(rules);
  const holdNear = usualThreshold(rules);

  const hasOddFaces = !isOrdinaryDie(rules.faces) && !isCoin(variant);
  const bust = bustWords(words, variant, bustOf(rules));
  const oneScores = bustOf(rules) !== 1 && rules.faces.includes(1) && !isCoin(variant);
  const starts = starter === 'rotate' ? words.startsInTurn : words.starts(names[0]);
  const computers = names.map(({ name }, seat) => {
    const opponent = controller.computers.at(seat);
    return !!opponent && howItPlays(words, name, opponent);
  });
  const paragraphs: Sentences[] = [
    [
      bust.rules,
      oneScores && words.withBust.oneScores,
      words.banking(rules.target),
      hasOddFaces && words.faces([...rules.faces]),
    ],
    [names.length > 1 && starts, ...computers],
    [words.controls, controller.isManual && words.manualControls],
  ];
  const tips: Sentences = [
    oddsAreKnown && holdNear < rules.target && bust.tipHold(holdNear, odds.loss),
    odds.wipe > 0 && words.tipWipe,
    names.length > 1 && words.tipBehind,
    words.tipFinish,
    bust.tipDue,
  ];
  return html`${paragraphs.map((text) => html`<p .textContent=${text.filter(Boolean).join(' ')}></p>`)}
    <b .textContent=${words.tips}></b>
    <ul>
      ${tips.filter(Boolean).map((tip) => html`<li .textContent=${tip}></li>`)}
    </ul>
    <p .textContent=${words.history}></p>`;
}
