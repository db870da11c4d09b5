import { ELEMENTS, cssOf, queryOf, type Design } from './design.js';

interface Placement {
  scriptAddress: string;
  pageAddress: string;
}

/** Braces and brackets too, which Jekyll, Hugo and WordPress would take for their own. */
const inHtml = (text: string) =>
  text.replace(/[&<>"'{}[\]]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** With no `<`, so that it cannot end a `<script>` block. */
const inScript = (text: string) => JSON.stringify(text).replaceAll('<', '\\u003c');

/** Text that means the same in every template language. */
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

/** Vue and Angular read `{{` and more in a template, so any other text is bound from the script. */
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

/** Where the host keeps scripts, it gives the frame before it the height that the frame asks for. */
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
    // Any other page was downloaded with its settings inside.
    const isBlank = address.split('?')[0].split('/').at(-1) === page;
    const source = isBlank
      ? `${address}${address.includes('?') ? '&' : '?'}${queryOf(design)}`
      : address;
    const scheme = design.theme['color-scheme'];
    // Where the frame's scheme is not its page's, a browser paints its corners. The radius cuts them off.
    const styles = ['border: 0'];
    if (design.tag !== 'pig-figure') styles.push('border-radius: 20px');
    if (design.tag === 'pig-dice') styles.push('max-width: 768px');
    if (design.tag === 'pig-puzzle') styles.push('max-width: 512px');
    if (scheme) styles.push(`color-scheme: ${scheme}`);
    const frame = `<iframe src="${inHtml(source).replaceAll('&#38;', '&amp;')}" title="${title}" width="100%" height="${design.height}" style="${styles.join('; ')}"></iframe>`;
    // In a block of its own, a frame stays in a theme's text column.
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
