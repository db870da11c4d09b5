import { propertyOf } from '../../src/core/settings/table.js';
import { BOXES } from '../../src/hosts/placeholder.js';
import {
  attributeInHtml,
  htmlOf,
  importsOf,
  inHtml,
  inScript,
  isPlain,
  reactOf,
  vueOf,
  type MarkupElement,
} from '../markup.js';
import { cssOf, elementOf, queryOf, type Design } from './design.js';
import { ELEMENTS } from './elements.js';

interface Placement {
  scriptAddress: string;
  pageAddress: string;
}

const span = (attributes: Record<string, string>, ...children: string[]): MarkupElement => ({
  tag: 'span',
  attributes,
  children,
});

function markupOf(design: Design): MarkupElement {
  const { tag, attributes, caption } = design;
  const style = cssOf(design)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
  return {
    tag,
    attributes: { ...attributes, ...(style && { style }) },
    children: caption ? [span({ slot: 'caption' }, caption)] : [],
  };
}

/** A box of the element's height. It is in no slot, so it goes as soon as the element is defined. */
function placeholderOf(design: Design): MarkupElement {
  const element = elementOf(design);
  const matching = BOXES[design.tag].heights.filter(([selector]) =>
    element.matches(`*${selector}`),
  );
  const height = design.tag === 'pig-dice' ? `${(design.height - 2) / 16}em` : matching.at(-1)![1];
  const below = design.caption ? 0 : 1;
  const margin = design.tag === 'pig-figure' ? `;margin-block:1em ${below}em` : '';
  return span({ style: `display:block;font-size:max(1em,16px);padding-top:${height}${margin}` });
}

/**
 * Sets an iframe to the height that it asks for. It is an attribute, because WordPress would publish a
 * script's code as text. A site that strips it keeps the fixed height.
 */
const RESIZER = ` onload="var frame = this; window.addEventListener('message', function (event) { if (event.source === frame.contentWindow) if (event.data.type === 'resize') frame.height = event.data.detail.height; }); frame.contentWindow.postMessage('height', '*');"`;

export const SNIPPETS: Record<string, (design: Design, placement: Placement) => string> = {
  script(design, { scriptAddress }) {
    const markup = markupOf(design);
    markup.children.unshift(placeholderOf(design));
    // On one line, Markdown and a blog's editor leave what is inside the tag alone.
    const element = htmlOf(markup).replace(/\n */g, '');
    return `<script src="${inHtml(scriptAddress)}" defer></script>\n${element}`;
  },

  /** A course's editor deletes a tag that it does not know, and keeps a script. */
  oneTag(design, { scriptAddress }) {
    const { caption } = design;
    const given = Object.entries({ ...markupOf(design).attributes, ...(caption && { caption }) });
    const data = given.map(([name, value]) => ` data-${name}="${inHtml(value)}"`).join('');
    return `<script src="${inHtml(scriptAddress)}" data-pig${data}></script>`;
  },

  iframe(design, { pageAddress }) {
    const { page, title } = ELEMENTS[design.tag];
    const [address] = pageAddress.split('#');
    // Only the site's own page needs a query. A downloaded page has its settings inside it.
    const isBlank = address.split('?')[0].split('/').at(-1) === page;
    const source = isBlank
      ? `${address}${address.includes('?') ? '&' : '?'}${queryOf(design)}`
      : address;
    const scheme = design.theme['color-scheme'];
    // A browser paints a backdrop behind a frame whose colour scheme differs from its page's.
    // Rounding the frame like the card hides the corners of that backdrop.
    const styles = ['border: 0'];
    if (design.tag !== 'pig-figure') styles.push('border-radius: 20px');
    if (design.tag === 'pig-dice') styles.push('max-width: 768px');
    if (design.tag === 'pig-puzzle') styles.push('max-width: 512px');
    if (scheme) styles.push(`color-scheme: ${scheme}`);
    const resizer = ['pig-dice', 'pig-class'].includes(design.tag) ? '' : RESIZER;
    const frame = `<iframe src="${inHtml(source).replaceAll('&#38;', '&amp;')}" title="${title}" width="100%" height="${design.height}" style="${styles.join('; ')}"${resizer}></iframe>`;
    // The `<div>` keeps the frame inside the text column of a blog's theme.
    return `<div>${frame}</div>`;
  },

  /** The plugin gives each shortcode a storage key of its own. */
  shortcode({ tag, attributes, caption }) {
    const given = Object.entries({ ...attributes, ...(caption && { caption }) });
    return `[${[tag, ...given.filter(([name]) => name !== 'storage-key').map(attributeInHtml)].join(' ')}]`;
  },

  react: (design) => reactOf([markupOf(design)]),

  vue: (design) => vueOf([markupOf(design)]),

  svelte(design) {
    const markup = markupOf(design);
    const imports = [...importsOf([markup]), "import 'pig-dice/svelte';"].map(
      (line) => `  ${line}\n`,
    );
    return `<script>\n${imports.join('')}</script>\n\n${htmlOf(markup)}`;
  },

  /** Angular treats marks such as `{{` as code, so text that is not plain is bound from a field. */
  angular(design) {
    const { tag, caption } = design;
    const markup = markupOf(design);
    const entries = Object.entries(markup.attributes);
    const attributes = entries.map(([name, value]) =>
      isPlain(value) ? `${name}="${value}"` : `[attr.${name}]="${propertyOf(name)}"`,
    );
    const fields = [
      ...entries.filter(([, value]) => !isPlain(value)),
      ...(caption ? [['caption', caption]] : []),
    ]
      .map(([name, value]) => `\n  ${propertyOf(name)} = ${inScript(value)};`)
      .join('');
    const content = caption ? '<span slot="caption">{{ caption }}</span>' : '';
    // Angular takes a style sheet from angular.json, and not from an import.
    const imports = importsOf([markup]).filter((line) => !line.includes('.css'));
    return `import { CUSTOM_ELEMENTS_SCHEMA, Component } from '@angular/core';
${imports.join('\n')}

@Component({
  selector: 'app-pig',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: \`<${[tag, ...attributes].join(' ')}>${content}</${tag}>\`,
})
export class Pig {${fields && `${fields}\n`}}`;
  },
};
