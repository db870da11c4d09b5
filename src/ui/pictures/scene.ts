import { isCoin } from '../../core/settings/variants.js';
import type { NamedRules } from '../charts/rules-text.js';
import type { ChartWords } from '../charts/words.js';
import { die, dieFor } from '../controls/dice.js';

/** What every picture is drawn from: the rules, the kind of dice and the language. */
export interface PictureScene extends NamedRules {
  words: ChartWords;
}

export const dieOf = (scene: PictureScene, face: number) =>
  die(dieFor(scene, face, scene.words.number));

/** A die that has not been thrown yet. */
export const unknownDie = ({ variant }: PictureScene) =>
  die({ kind: isCoin(variant) ? 'coin' : 'numeral', face: -1, text: '?', busts: false });
