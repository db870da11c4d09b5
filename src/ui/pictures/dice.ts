import { sum } from 'd3-array';
import { keyed } from 'lit/directives/keyed.js';
import { distinctFaces } from '../../core/engine/rules.js';
import { isCoin } from '../../core/settings/variants.js';
import { facesChart } from '../charts/faces.js';
import type { Figure } from '../charts/figure.js';
import { bustName } from '../charts/rules-text.js';
import type { Tally } from '../charts/tally.js';
import { diceRow, invitation } from './dice-row.js';
import { MOST_PILES, piles } from './piles.js';
import { dieOf, type PictureScene } from './scene.js';

/** The latest run of rolls, over a pile for each face. The flat marks wait until it is `revealed`. */
export function dicePicture(
  scene: PictureScene & { revealed: boolean },
  tally: Tally,
  seriesName?: string,
): Figure {
  const { words, rules, variant, revealed } = scene;
  const faces = distinctFaces(rules.faces);
  const counts = faces.map((face) => tally.faces[face] ?? 0);
  const chart = facesChart(scene, rules, counts, seriesName);
  if (faces.length > MOST_PILES) return chart;
  const { latestRun, rolls } = tally;
  const shareOf = (face: number) =>
    rules.faces.filter((one) => one === face).length / rules.faces.length;
  const all = faces.map((face, at) => ({
    name: isCoin(variant) && !face ? bustName(words, scene) : words.number(face),
    sign: dieOf(scene, face),
    thing: dieOf(scene, face),
    count: counts[at],
    expected: revealed && rolls >= faces.length * 2 ? sum(counts) * shareOf(face) : undefined,
    isLatest: latestRun.at(-1)?.includes(face),
  }));
  const row = rolls ? diceRow(scene, { rolls: latestRun, thrown: 'last' }) : invitation(scene);
  return { ...chart, picture: [keyed(rolls, row), piles(words, all, rolls)] };
}
