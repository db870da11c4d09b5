import { html } from 'lit';
import type { FullRules } from '../../core/engine/rules.js';
import type { Strategy } from '../../core/engine/strategies.js';
import '../../pig-dice.js';
import { PRESETS, type Variant } from '../../core/settings/variants.js';
import { words } from './page-words.js';

export function playAgainst(name: string, strategy: Strategy, variant: Variant, rules: FullRules) {
  const hasOwnDice = !PRESETS[variant].fixed.length;
  return html`<section>
    <h2 .textContent=${words.write.playAgainst}></h2>
    <pig-dice
      players=${`You, ${name}:computer`}
      storage-key=""
      lang=${words.tag}
      computer-delay="600"
      .variant=${variant}
      .target=${rules.target}
      .bust=${hasOwnDice ? rules.bust : null}
      .faces=${hasOwnDice ? rules.faces : null}
      .computerStrategy=${strategy}
    ></pig-dice>
  </section>`;
}
