import { cssOf, queryOf, type Design } from './design.js';
import { ELEMENTS } from './elements.js';

interface Placement {
  scriptAddress: string;
  pageAddress: string;
}

/** Escapes text for HTML. Jekyll, Hugo and WordPress read braces and brackets as code, so those are escaped too. */
const inHtml = (text: string) =>
  text.replace(/[&<>"'{}[\]]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Writes text as a JavaScript string. `<` is escaped so that the text cannot end a `<script>` block. */
const inScript = (text: string) => JSON.stringify(text).replaceAll('<', '\\u003c');

/** Whether the text can go into any framework's template without escaping. */
const isPlain = (text: string) => /^[\p{L}\p{N} ,.:#_-]*$/u.test(text);

const camel = (name: string) => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

function element({ tag }: Design, attributes: string[]): string {
  return `<${[tag, ...attributes].join(' ')}></${tag}>`;
}

function style(design: Design): string[] {
  const declarations = cssOf(design).map(([name, value]) => `${name}: ${value}`);
  return declarations.length ? [`style="${declarations.join('; ')}"`] : [];
}

function imports({ tag, attributes: { lang } }: Design, typings?: string): string {
  return [
    `import '${ELEMENTS[tag].module}';`,
    lang && `import 'pig-dice/${ELEMENTS[tag].locales}/${lang}';`,
    typings && `import 'pig-dice/${typings}';`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Vue and Angular treat marks such as `{{` as code, so a value that is not plain is bound from a variable. */
function templated(design: Design, bind: (name: string) => string) {
  const entries = Object.entries(design.attributes);
  const attributes = entries.map(([name, value]) =>
    isPlain(value) ? `${name}="${value}"` : `${bind(name)}="${camel(name)}"`,
  );
  return {
    markup: element(design, [...attributes, ...style(design)]),
    fields: entries
      .filter(([, value]) => !isPlain(value))
      .map(([name, value]) => `${camel(name)} = ${inScript(value)};`),
  };
}

/** This script follows an iframe and sets it to the height it asks for. Sites that strip scripts keep a fixed height. */
const RESIZER = `<script>(function (frame) { addEventListener('message', function (event) { if (event.source === frame.contentWindow) if (event.data.type === 'resize') frame.height = event.data.detail.height; }); })(document.currentScript.previousElementSibling);</script>`;

export const SNIPPETS: Record<string, (design: Design, placement: Placement) => string> = {
  script(design, { scriptAddress }) {
    const attributes = Object.entries(design.attributes).map(
      ([name, value]) => `${name}="${inHtml(value)}"`,
    );
    return `<script src="${inHtml(scriptAddress)}"></script>\n${element(design, [...attributes, ...style(design)])}`;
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
    const frame = `<iframe src="${inHtml(source).replaceAll('&#38;', '&amp;')}" title="${title}" width="100%" height="${design.height}" style="${styles.join('; ')}"></iframe>`;
    // The `<div>` keeps the frame inside the text column of a blog's theme.
    return `<div>${frame}${['pig-dice', 'pig-class'].includes(design.tag) ? '' : RESIZER}</div>`;
  },

  react(design) {
    const props = Object.entries(design.attributes).map(([name, value]) =>
      isPlain(value) ? `${name}="${value}"` : `${name}={${inScript(value)}}`,
    );
    const styles = cssOf(design).map(
      ([name, value]) => `${name.startsWith('--') ? `'${name}'` : camel(name)}: '${value}'`,
    );
    if (styles.length) props.push(`style={{ ${styles.join(', ')} }}`);
    return `${imports(design, 'react')}

export function Pig() {
  return ${element(design, props)};
}`;
  },

  vue(design) {
    const { markup, fields } = templated(design, (name) => `:${name}`);
    return `<!-- In Vue's compiler options: isCustomElement: (tag) => tag.startsWith('pig-') -->
<script setup lang="ts">
${[imports(design, 'vue'), ...fields.map((field) => `const ${field}`)].join('\n')}
</script>

<template>
  ${markup}
</template>`;
  },

  angular(design) {
    const { markup, fields } = templated(design, (name) => `[attr.${name}]`);
    return `import { CUSTOM_ELEMENTS_SCHEMA, Component } from '@angular/core';
${imports(design)}

@Component({
  selector: 'app-pig',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: \`${markup}\`,
})
export class Pig {${fields.map((field) => `\n  ${field}`).join('')}${fields.length ? '\n' : ''}}`;
  },
};
