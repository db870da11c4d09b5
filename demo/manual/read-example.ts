import { TAGS, type Markup } from '../markup.js';

/** No script of the reader's may run on the site, and none of these tags can run one or fetch a file. */
const ALLOWED = [...TAGS, 'b', 'button', 'div', 'em', 'i', 'p', 'span', 'strong', 'style'];

/** CSS can fetch a file through a function or an import, and a backslash could disguise either. */
const FETCHES = /(url|image-set|src)\(|@import|\\/i;

/** Reads an example's HTML, and lists whatever was left out for being unsafe. */
export function readExample(source: string): { nodes: Markup[]; leftOut: string[] } {
  const leftOut = new Set<string>();
  const refuse = (what: string): [] => (leftOut.add(what), []);

  function read(node: Node): Markup[] {
    if (!(node instanceof Element)) {
      const text = node instanceof Text ? node.data : '';
      return text.trim() ? [text.replace(/^\s*\n|\n\s*$/g, '')] : [];
    }
    const tag = node.localName;
    if (!ALLOWED.includes(tag)) return refuse(`<${tag}>`);
    if (tag === 'style' && FETCHES.test(node.textContent)) return refuse('CSS that loads a file');
    const attributes = [...node.attributes].flatMap(({ name, value }) => {
      const isUnsafe = /^on|^is$|[^a-z-]/.test(name) || (name === 'style' && FETCHES.test(value));
      return isUnsafe ? refuse(name) : [[name, value]];
    });
    return [
      {
        tag,
        attributes: Object.fromEntries(attributes),
        children: [...node.childNodes].flatMap(read),
      },
    ];
  }

  const template = Object.assign(document.createElement('template'), { innerHTML: source });
  return { nodes: [...template.content.childNodes].flatMap(read), leftOut: [...leftOut] };
}

/** Makes the node for some markup. An example stores nothing, so it cannot touch a reader's real games. */
export function nodeOf(markup: Markup): Node {
  if (typeof markup === 'string') return new Text(markup);
  const element = document.createElement(markup.tag);
  for (const [name, value] of Object.entries(markup.attributes)) element.setAttribute(name, value);
  if (TAGS.includes(markup.tag)) element.setAttribute('storage-key', '');
  element.append(...markup.children.map(nodeOf));
  return element;
}
