const code = (text) => `\`${text}\``;

/** A default is either a value or, in brackets, a few words. */
const defaultOf = ({ default: text }) => (text.startsWith('(') ? text.slice(1, -1) : code(text));

const signatureOf = ({ kind, name, parameters = [] }) =>
  kind === 'method'
    ? `${name}(${parameters.map(({ name, type }) => (type.text.endsWith('[]') ? `...${name}` : name))})`
    : name;

const TABLES = {
  attributes: ({ attributes }) => [
    ['Attribute', 'Default', 'Values'],
    ...attributes.map((one) => [code(one.name), defaultOf(one), one.description]),
  ],
  members: ({ members }) => [
    ['Member', 'Meaning'],
    ...members
      .filter(({ attribute }) => !attribute)
      .map((one) => [
        code(signatureOf(one)),
        `${one.readonly ? 'Read-only. ' : ''}${one.description}`,
      ]),
  ],
  events: ({ events }) => [
    ['Event', '`detail`', 'When'],
    ...events.map(({ name, type, description }) => [
      code(name),
      code(type.text.replace(/^CustomEvent<|>$/g, '')),
      description,
    ]),
  ],
  parts: ({ cssParts }) => [
    ['Part', 'What it is'],
    ...cssParts.map(({ name, description }) => [code(name), description]),
  ],
  slots: ({ slots }) => [
    ['Slot', 'What it does'],
    ...slots.map(({ name, description }) => [code(name), description]),
  ],
  theme: ({ cssProperties }) => [
    ['Property', 'Default', 'Applies to'],
    ...cssProperties.map((one) => [code(one.name), defaultOf(one), one.description]),
  ],
};

export const markdownTable = ([heading, ...rows]) =>
  [heading, heading.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

/** One of an element's tables, in Markdown, from its declaration in the manifest. */
export const referenceTable = (element, kind) => markdownTable(TABLES[kind](element));

/** A sentence's parameters, from its own source. One that takes a player apart calls it `who`. */
const parametersOf = (sentence) =>
  /^\(?([^)]*?)\)? *=>/
    .exec(String(sentence))[1]
    .replace(/\{.*\}/s, 'who')
    .replace(/\s+/g, ' ');

/** Every key that `words` takes, group by group. */
export function phraseTable(phrases) {
  function rowsOf(path, group) {
    const entries = Object.entries(group);
    const keys = entries
      .filter(([, phrase]) => typeof phrase !== 'object')
      .map(([key, phrase]) =>
        code(typeof phrase === 'function' ? `${key}(${parametersOf(phrase)})` : key),
      );
    const inner = entries.filter(([, phrase]) => typeof phrase === 'object');
    return [
      `| ${code(path)} | ${keys.join(', ')} |`,
      ...inner.flatMap(([key, one]) => rowsOf(`${path}.${key}`, one)),
    ];
  }
  return ['| In | Keys |', '| --- | --- |', ...rowsOf('words', phrases)].join('\n');
}
