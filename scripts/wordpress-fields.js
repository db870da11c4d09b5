// The controls in a block's sidebar, in words for an Author.

/** Where the manifest speaks to a programmer, or points to the reference. By attribute, or by tag and attribute. */
const rewordings = (form) => ({
  'computer-strategy': {
    default: 'hold at 20',
    help: form.rival.hint,
  },
  'storage-key': {
    default: "this block's own",
    help: 'Blocks with the same word here share their wins and saved work.',
  },
  paused: { help: 'Only for a game that your own script lets go on.' },
  'local-seats': { help: 'Only for a game that your own script plays across two pages.' },
  faces: { help: form.faces.hint },
  bust: { help: 'The face that loses the turn. It must be one of the faces.' },
  sound: { help: 'Nothing sounds before the reader plays.' },
  menu: {
    label: 'Options menu',
    help: 'Readers can choose their opponent, rules, coach, speed, sound and language.',
  },
  controls: { help: 'Off, it is a chart with no controls.' },
  'pig-dice seed': { help: form.seed.hint },
  'pig-class seed': { help: form.seed.hint },
  'pig-class players': {
    help: 'Anyone who reads the post sees these names. Left empty, the game asks for the class and keeps it on that device.',
  },
  'pig-class resume': { help: 'The classes and their games are kept on the device.' },
});

export const CAPTION = { name: 'caption', label: 'Caption', help: '', default: '', isMain: true };

export const plain = (markdown) => markdown.replace(/\[(.*?)\]\(.*?\)/g, '$1').replaceAll('`', '');
const quotedIn = (markdown) => [...markdown.matchAll(/`(.+?)`/g)].map(([, word]) => word);

/** The builder's options that this attribute takes. After "As in the game", it names only those that it does not. */
function optionsOf({ name, description, default: initial }, { kind, options = {} }) {
  const isInherited = description.startsWith('As in the game');
  const takes = (value) => name === 'lang' || quotedIn(description).includes(value) !== isInherited;
  const offered = Object.entries(options).filter(([value]) => value && takes(value));
  if (kind === 'ticks' || offered.length < 2) return undefined;
  const unset = name === 'lang' ? "The site's" : `Default: ${options[plain(initial)]}`;
  return { '': unset, ...Object.fromEntries(offered) };
}

/** The manifest says what there is, and the builder's form has the plain words for it. */
export function fieldOf(attribute, tag, form) {
  const { name, type, description, default: initial } = attribute;
  const own = form[name]?.tags?.includes(tag) === false ? undefined : form[name];
  const [, purpose = '', help] = /^(?:For (.+?)[.:] )?(?:A switch\. )?(.*)$/s.exec(description);
  const options = own && optionsOf(attribute, own);
  const reworded = rewordings(form);
  return {
    name,
    label: own?.label ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' '),
    help: options ? '' : plain(help[0].toUpperCase() + help.slice(1)),
    default: plain(initial.replace(/^\((.*)\)$/, '$1')),
    isSwitch: type?.text === 'boolean' || name === 'menu',
    options,
    shows: tag === 'pig-figure' && purpose ? quotedIn(purpose) : undefined,
    ...(reworded[`${tag} ${name}`] ?? reworded[name]),
  };
}
