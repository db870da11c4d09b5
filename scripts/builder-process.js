// The child process that scripts/builder.js starts. It answers each request with one message.
import { OUTPUTS, forgetAll, make, once } from './outputs.js';
import { ONE_FILE_PAGES, framedCopy } from './site/frame.js';
import { TARBALL, packTarball } from './site/tarball.js';

const buildManual = async () => (await import('./site/manual.js')).buildManual();

/** The site has the published files, its own copies of some of them, and the manual. */
async function makeForSite(name) {
  if (name === TARBALL) return once(name, () => packTarball({ isBuilt: false }));
  if (name.startsWith('docs/')) return (await once('docs', buildManual)).get(name.slice(5));
  return Object.hasOwn(ONE_FILE_PAGES, name)
    ? framedCopy(name, await make(name))
    : makeIfPublished(name);
}

const makeIfPublished = (name) => (Object.hasOwn(OUTPUTS, name) ? make(name) : undefined);

process.on('message', async ({ id, name, isForSite, forget }) => {
  if (forget) return forgetAll();
  try {
    process.send({ id, content: await (isForSite ? makeForSite : makeIfPublished)(name) });
  } catch (error) {
    process.send({ id, error: error.message });
  }
});

// A parent that is killed cannot stop this process, but its end closes the channel.
process.on('disconnect', () => process.exit());
