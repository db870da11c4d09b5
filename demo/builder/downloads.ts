import { strFromU8, unzipSync } from 'fflate';
import { bake } from '../../src/embed/bake.js';
import { SCORM_PAGE, scormZip } from '../../src/embed/scorm/package.js';
import { points } from '../../src/settings/readers.js';
import type { Seat } from '../../src/settings/players.js';
import { pageOf, queryOf, type Design, type Fields } from './design.js';

type Download = [name: string, type: string, content: BlobPart];

/** One of the built files that lie beside this page. */
async function built(name: string): Promise<Response> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`This site's copy of ${name} is missing.`);
  return response;
}

const builtText = async (name: string) => (await built(name)).text();

export const DOWNLOADS: Record<
  string,
  (design: Design, field: Fields, seats: Seat[]) => Promise<Download>
> = {
  async script({ tag, attributes: { lang } }) {
    const parts = [`${tag}.js`, ...(lang ? [`locales/${lang}.js`] : [])];
    return [`${tag}.js`, 'text/javascript', (await Promise.all(parts.map(builtText))).join('')];
  },

  async page(design) {
    return [
      `${design.tag}.html`,
      'text/html',
      bake(await builtText(pageOf(design)), queryOf(design)),
    ];
  },

  async scorm(design, field, seats) {
    const goal = field('goal');
    const games = points.read(field('games'));
    if (!games) throw new Error(`The number of games must be ${points.allowed}.`);
    const people = seats.filter(({ strategy }) => !strategy).length;
    if (goal === 'win' && (people !== 1 || seats.length < 2)) {
      throw new Error(
        'A goal of winning needs one person against computers. Change the players or the goal.',
      );
    }
    const settings = queryOf(design);
    settings.set('goal', goal);
    settings.set('games', String(games));
    const files = unzipSync(
      new Uint8Array(await (await built('pig-dice-scorm.zip')).arrayBuffer()),
    );
    const zip = scormZip(
      bake(strFromU8(files[SCORM_PAGE]), settings),
      field('course-title') || 'Pig',
    );
    return ['pig-dice-scorm.zip', 'application/zip', zip];
  },
};
