import { ELEMENTS, type Tag } from './elements.js';

const ON_DISK = /\\|^(file:|~|\/(Users|home)\/|[a-z]:)/i;
const OTHER_SCHEME = /^(?!https?:\/\/[^/\s])[a-z][\w+.-]*:/i;
/** Matches a host name with no `https://`, which a browser would read as a relative path. */
const BARE_HOST = /^www\.|^[\w-]+(\.[\w-]+)*\.(?!m?js\b|html?\b|php\b)[a-z]+($|[/?#])/i;

const fileIn = (address: string) =>
  address
    .replace(/^(https?:)?\/\/[^/]*|[?#].*/gi, '')
    .split('/')
    .at(-1)!;

/** Gives an error or a warning if readers would not be able to load the element from this address. */
export function remarkOnAddress(address: string, tag: Tag, isScript: boolean) {
  const warn = (text: string) => ({ text, isWarning: true });
  if (!address) {
    const isLocal = !isScript && /^(localhost|127\.|$)/.test(location.hostname);
    return isLocal
      ? warn('This site is on your own computer, so only you will see its copy.')
      : undefined;
  }
  if (ON_DISK.test(address))
    return {
      text: 'This is a file on your computer, which readers cannot reach. Upload it, and paste its web address.',
    };
  if (OTHER_SCHEME.test(address) || BARE_HOST.test(address))
    return { text: 'A web address begins with https://.' };

  const file = fileIn(address).toLowerCase();
  const wanted = isScript ? `${tag}.js` : 'the HTML file';
  const isOfAnother = Object.entries(ELEMENTS).some(
    ([other, { page }]) => other !== tag && (file.startsWith(other) || file === page),
  );
  if (isOfAnother)
    return warn(
      `This file is for another element. Download ${wanted} above, and paste its address.`,
    );
  if (isScript && !/\.m?js$/.test(file))
    return warn(`This does not look like a script. Its address should end in ${wanted}.`);
  if (!isScript && /\.(m?js|zip)$/.test(file))
    return warn(`An iframe needs a page. Download ${wanted} above, and paste its address.`);
  return undefined;
}
