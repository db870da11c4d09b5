import { strFromU8, unzipSync } from 'fflate';
import { phrasebook } from '../../src/elements/dice/index.js';
import { SCORM_PAGE, scormZip } from '../../src/hosts/scorm/package.js';
import { bake } from '../../src/pages/frames/bake.js';
import { localesOf } from '../markup.js';
import { queryOf, type Design } from './design.js';
import { ELEMENTS } from './elements.js';
import type { Reader } from './fields.js';
import { pageNameOf } from './identity.js';

type Download = [name: string, type: string, content: BlobPart];

const PATIENCE_MS = 15_000;
const SETTINGS_MARK = 'name="pig-settings"';

/**
 * Fetches one of the site's built files. A school's web filter or a sign-in page may answer
 * instead, so a reply that does not contain `mark` is refused.
 */
async function built(name: string, mark: string, textOf = strFromU8): Promise<string> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
  let response: Response;
  let bytes: Uint8Array;
  try {
    response = await fetch(name, { signal: waiting.signal });
    bytes = new Uint8Array(await response.arrayBuffer());
  } catch {
    const cause = waiting.signal.aborted ? 'took too long' : 'could not be fetched';
    throw new Error(`${name} ${cause}. Check your connection, and try again.`);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Error(`This site answered ${response.status} for ${name}.`);
  const text = textOf(bytes);
  if (text.includes(mark)) return text;
  throw new Error(`Something else came in place of ${name}, such as a sign-in page.`);
}

function pageInZip(bytes: Uint8Array): string {
  try {
    return strFromU8(unzipSync(bytes)[SCORM_PAGE]);
  } catch {
    return '';
  }
}

export const DOWNLOADS = {
  /** The script includes every language, because it may replace a copy that posts in other languages use. */
  async script({ tag }: Design): Promise<Download> {
    const languages = phrasebook.loadedTags.filter((lang) => lang !== 'en');
    const parts = await Promise.all([
      built(`${tag}.js`, '@license pig-dice'),
      ...languages.map((lang) => built(`${localesOf(tag)}/${lang}.js`, 'pig-dice:language')),
    ]);
    // The source map is not downloaded with it.
    const script = parts.join('').replace(/^\/\/# sourceMappingURL=.*\n/m, '');
    return [`${tag}.js`, 'text/javascript', script];
  },

  async page(design: Design, value: Reader): Promise<Download> {
    const page = await built(ELEMENTS[design.tag].page, SETTINGS_MARK);
    return [pageNameOf(value), 'text/html', bake(page, queryOf(design))];
  },

  async scorm(design: Design, value: Reader): Promise<Download> {
    const name = `${design.tag}-scorm.zip`;
    const settings = new URLSearchParams({ ...design.attributes, ...design.theme });
    if (design.tag === 'pig-dice')
      for (const one of ['goal', 'games']) settings.set(one, value(one));
    const page = bake(await built(name, SETTINGS_MARK, pageInZip), settings);
    return [name, 'application/zip', scormZip(page, value('course-title') || 'Pig')];
  },
};

export type DownloadKind = keyof typeof DOWNLOADS;
