import { strToU8, zipSync } from 'fflate';
import { tsImport } from 'tsx/esm/api';
import { ms, report, sideBySide, timed } from './report.js';

const { listing, unpack } = await tsImport('../../src/ui/files/zip.ts', import.meta.url);

export async function benchFiles() {
  const reading = (length) => {
    const files = Array.from({ length }, (_, at) => [
      `Pupil ${at}/bot.js`,
      strToU8(`// ${at}\n`.repeat(50)),
    ]);
    const zip = zipSync(Object.fromEntries(files));
    return timed(() => unpack(zip, listing(zip), Infinity));
  };
  const [few, many] = await sideBySide(9, [300, 3000].map(reading));
  report(
    'A zip of 3,000 files against 300',
    `${(many / few).toFixed(1)} times: ${ms(many)} against ${ms(few)}`,
    'under 13',
    many < 13 * few,
  );
}
