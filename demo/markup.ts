// Writes the same markup as HTML, as a React component and as a Vue component. The builder and the
// manual's examples both use it, so it imports no element.
import { propertyOf } from '../src/core/settings/table.js';

export interface MarkupElement {
  tag: string;
  attributes: Record<string, string>;
  children: Markup[];
}

export type Markup = MarkupElement | string;

export const TAGS = ['pig-dice', 'pig-class', 'pig-lab', 'pig-figure', 'pig-puzzle'];

const folderOf = (tag: string) => (tag === 'pig-dice' ? '' : tag.replace('pig-', '/'));

/** Where an element's languages are, in the package and on the site. */
export const localesOf = (tag: string) => `locales${folderOf(tag)}`;

/** Escapes text for HTML. Jekyll, Hugo, Vue and WordPress read braces or brackets as code, so those are escaped too. */
export const inHtml = (text: string) =>
  text.replace(/[&<>"'{}[\]]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Writes text as a JavaScript string. `<` is escaped so that the text cannot end a `<script>` block. */
export const inScript = (text: string) => JSON.stringify(text).replaceAll('<', '\\u003c');

/** Whether the text can go into any framework's template without escaping. */
export const isPlain = (text: string) => /^[\p{L}\p{N} ,.:;!?#%_-]*$/u.test(text);

const componentOf = (tag: string) => (TAGS.includes(tag) ? propertyOf(`-${tag}`) : tag);
const indented = (text: string) => text.replace(/^/gm, '  ');
const unique = (lines: string[]) => [...new Set(lines)];
const isElement = (node: Markup) => typeof node !== 'string';
const isStyle = (node: Markup): node is MarkupElement => isElement(node) && node.tag === 'style';

/** Our elements among these nodes and their descendants. */
export const pigsIn = (nodes: Markup[]): MarkupElement[] =>
  nodes
    .filter(isElement)
    .flatMap((node) => [...(TAGS.includes(node.tag) ? [node] : []), ...pigsIn(node.children)]);

function enclose(tag: string, attributes: string[], children: string[], isBlock: boolean): string {
  const content = isBlock ? `\n${indented(children.join('\n'))}\n` : children.join('');
  return `<${[tag, ...attributes].join(' ')}>${content}</${tag}>`;
}

export const attributeInHtml = ([name, value]: [string, string]) =>
  value ? `${name}="${inHtml(value)}"` : name;

export function htmlOf(node: Markup): string {
  if (!isElement(node)) return inHtml(node);
  const { tag, attributes, children } = node;
  const written = Object.entries(attributes).map(attributeInHtml);
  return enclose(tag, written, children.map(htmlOf), children.some(isElement));
}

const LANGUAGES = ['es', 'fr', 'de', 'pt', 'zh', 'ar'];

/** The language file that an element needs, if there is one. `pt-BR` uses that of `pt`. */
export function localeFileOf({ tag, attributes }: MarkupElement): string | undefined {
  const [language] = (attributes.lang ?? '').trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.includes(language) ? `${localesOf(tag)}/${language}` : undefined;
}

const languageImports = (nodes: Markup[]) =>
  pigsIn(nodes)
    .flatMap((pig) => localeFileOf(pig) ?? [])
    .map((file) => `import 'pig-dice/${file}';`);

/** The imports that define the tags in an app, keep their places and load their languages. */
export const importsOf = (nodes: Markup[]) =>
  unique([
    ...pigsIn(nodes).map(({ tag }) => `import 'pig-dice${folderOf(tag)}';`),
    ...languageImports(nodes),
    "import 'pig-dice/placeholder.css';",
  ]);

function styleProp(declarations: string): string {
  const entries = [...declarations.matchAll(/([\w-]+)\s*:\s*([^;]*)/g)].map(
    ([, name, value]) =>
      `${name.startsWith('--') ? `'${name}'` : propertyOf(name)}: ${inScript(value)}`,
  );
  return `style={{ ${entries.join(', ')} }}`;
}

function propOf([attribute, value]: [string, string]): string {
  if (attribute === 'style') return styleProp(value);
  const name = attribute === 'class' ? 'className' : propertyOf(attribute);
  if (!value) return name === 'storageKey' ? 'storageKey=""' : name;
  const isNumber = /^(0|[1-9]\d{0,8})$/.test(value) && !/key|seed|^id$/i.test(name);
  if (isNumber) return `${name}={${value}}`;
  return isPlain(value) ? `${name}="${value}"` : `${name}={${inScript(value)}}`;
}

function jsxOf(node: Markup): string {
  if (!isElement(node)) return isPlain(node) ? node : `{${inScript(node)}}`;
  if (node.tag === 'style')
    return `<style>{\`\n${String(node.children[0] ?? '').replace(/[`$\\]/g, '\\$&')}\n\`}</style>`;
  const [tag, props] = [componentOf(node.tag), Object.entries(node.attributes).map(propOf)];
  if (!node.children.length) return `<${[tag, ...props].join(' ')} />`;
  return enclose(tag, props, node.children.map(jsxOf), node.children.some(isElement));
}

export function reactOf(nodes: Markup[]): string {
  const names = unique(pigsIn(nodes).map(({ tag }) => componentOf(tag)));
  const jsx = nodes.length === 1 ? jsxOf(nodes[0]) : enclose('', [], nodes.map(jsxOf), true);
  const returned = jsx.includes('\n') ? `(\n${indented(jsx)}\n)` : jsx;
  const languages = unique(languageImports(nodes));
  return [
    // A Server Component would load a language on the server alone.
    ...(languages.length ? ["'use client';", ''] : []),
    `import { ${names.join(', ')} } from 'pig-dice/react';`,
    ...languages,
    '',
    `export function Pig() {\n${indented(`return ${returned};`)}\n}`,
  ].join('\n');
}

export function vueOf(nodes: Markup[]): string {
  const template = nodes.filter((node) => !isStyle(node)).map(htmlOf);
  return [
    `<script setup lang="ts">\n${[...importsOf(nodes), "import 'pig-dice/vue';"].join('\n')}\n</script>`,
    enclose('template', [], template, true),
    ...nodes.filter(isStyle).map(({ children }) => `<style>\n${children.join('')}\n</style>`),
  ].join('\n\n');
}
