// Writes the source of the React components from the manifest.

const NOTE = '// `npm run manifest` writes this file.';

const listenerOf = (event) =>
  `on${event.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase())}`;

function componentSource({ name, tagName, description, members, events }) {
  const properties = members.filter(
    (one) => one.kind === 'field' && !one.attribute && !one.readonly,
  );
  const props = [
    ...properties.map(
      (one) => `/** ${one.description} */\n${one.name}?: Element['${one.name}'] | null;`,
    ),
    ...events.map(
      (one) => `/** ${one.description} */
        ${listenerOf(one.name)}?: (event: ${name}EventMap['${one.name}']) => void;`,
    ),
  ];
  return `${NOTE}
    'use client';

    import { ${name} as Element, SETTINGS, type ${name}EventMap } from '../../elements/${tagName.replace('pig-', '')}/index.js';
    import type { SettingProps } from '../props.js';
    import { componentOf, type WithHtml } from './component.js';

    interface Own extends SettingProps<typeof SETTINGS> {
      ${props.join('\n')}
    }

    export type ${name}Props = WithHtml<Element, Own>;

    /** ${description} */
    export const ${name} = /* @__PURE__ */ componentOf<Element, ${name}Props>({
      tag: '${tagName}',
      element: Element,
      settings: SETTINGS,
      properties: ${JSON.stringify(properties.map((one) => one.name))},
      events: { ${events.map((one) => `${listenerOf(one.name)}: '${one.name}'`)} },
    });`;
}

/** The text of each file, by its path. */
export function reactSources(elements) {
  const exports = elements
    .map(({ name, tagName }) => `export { ${name}, type ${name}Props } from './${tagName}.js';`)
    .join('\n');
  const files = {
    ...Object.fromEntries(elements.map((one) => [one.tagName, componentSource(one)])),
    index: `${NOTE}\n'use client';\n\nimport './tags.js';\n\n${exports}`,
    server: `${NOTE}
      // A Server Component gets this index. It is no client module itself, so a browser is sent only
      // the components that a page uses.
      ${exports}`,
  };
  return Object.entries(files).map(([name, text]) => [`src/hosts/react/${name}.ts`, text]);
}
