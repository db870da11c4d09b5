import type * as React from 'react';

/** One attribute, as scripts/wordpress-fields.js describes it. */
interface Field {
  name: string;
  label: string;
  help: string;
  default: string;
  isSwitch?: boolean;
  options?: Record<string, string>;
  /** Whether it goes in the sidebar's first panel. */
  isMain?: boolean;
  /** The values of `show` that use it. */
  shows?: string[];
}

interface Block {
  name: string;
  tag: string;
  title: string;
  description: string;
  icon: string;
  locales: string;
  fields: Field[];
}

type Values = Record<string, string | undefined>;

interface EditProps {
  attributes: Values;
  setAttributes(changes: Values): void;
  clientId: string;
}

type Component = React.ComponentType<Record<string, unknown>>;

declare const pigDiceEditor: {
  blocks: Block[];
  languages: string[];
  build: string;
  url: string;
  lang: string;
};

/** The part of WordPress's editor that is used here. */
declare const wp: {
  element: typeof React;
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: { InspectorControls: Component; useBlockProps(): object };
  components: Record<'PanelBody' | 'SelectControl' | 'TextControl' | 'ToggleControl', Component>;
  htmlEntities: { decodeEntities(text: string): string };
};

const { createElement, useEffect } = wp.element;
const { PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;

/** Loads a script into the document that shows the post, which in newer editors is inside a frame. */
function load(page: Document, file: string): void {
  const src = `${pigDiceEditor.url}/${file}?ver=${pigDiceEditor.build}`;
  if (![...page.scripts].some((script) => script.getAttribute('src') === src))
    page.head.append(Object.assign(page.createElement('script'), { src }));
}

/** The preview is inert, or Ctrl+A and Backspace in a game would delete the post. It stores nothing. */
function preview({ tag, locales }: Block, { caption, ...values }: Values) {
  const lang = values.lang ?? pigDiceEditor.lang;
  const [language] = lang.split('-');
  const ref = (node: HTMLElement | null) => {
    if (!node) return;
    load(node.ownerDocument, `${tag}.js`);
    if (pigDiceEditor.languages.includes(language))
      load(node.ownerDocument, `${locales}/${language}.js`);
  };
  const style = tag === 'pig-figure' ? {} : { fontSize: '1rem' };
  const element = createElement(
    tag,
    { ...values, lang, style, 'storage-key': '', key: JSON.stringify(values) },
    caption && createElement('span', { slot: 'caption' }, caption),
  );
  return createElement('div', { ref, inert: 'true', style: { pointerEvents: 'none' } }, element);
}

function control(field: Field, value: string | undefined, set: (value?: string) => void) {
  const { name, label, help, isSwitch, options } = field;
  const shared = { key: name, label, help };
  if (isSwitch) {
    const onChange = (isOn: boolean) => set(isOn ? 'on' : 'off');
    return createElement(ToggleControl, {
      ...shared,
      onChange,
      checked: (value ?? field.default) === 'on',
    });
  }
  const typed = {
    ...shared,
    value: value ?? '',
    onChange: (text: string) => set(text || undefined),
  };
  if (!options) return createElement(TextControl, { ...typed, placeholder: field.default });
  const choices = Object.entries(options).map(([value, label]) => ({ value, label }));
  return createElement(SelectControl, { ...typed, options: choices });
}

function editorFor(block: Block) {
  return function Edit({ attributes, setAttributes, clientId }: EditProps) {
    // Its stored work stays with the block when blocks are moved.
    useEffect(() => {
      if (!attributes.blockId) setAttributes({ blockId: clientId.slice(0, 8) });
    }, []);
    const values: Values = Object.fromEntries(
      block.fields
        .filter(({ name }) => attributes[name] !== undefined)
        .map(({ name }) => [name, wp.htmlEntities.decodeEntities(attributes[name]!)]),
    );
    const inUse = block.fields.filter(
      ({ shows }) => shows?.includes(values.show ?? 'risk') ?? true,
    );
    const panel = (title: string, isMain: boolean) =>
      createElement(
        PanelBody,
        { title, initialOpen: isMain },
        inUse
          .filter((field) => !!field.isMain === isMain)
          .map((field) =>
            control(field, values[field.name], (value) => setAttributes({ [field.name]: value })),
          ),
      );
    return createElement(
      'div',
      wp.blockEditor.useBlockProps(),
      createElement(
        wp.blockEditor.InspectorControls,
        null,
        panel('Settings', true),
        panel('More settings', false),
      ),
      preview(block, values),
    );
  };
}

for (const block of pigDiceEditor.blocks) {
  const { name, title, description, icon, fields } = block;
  const names = ['blockId', ...fields.map((field) => field.name)];
  wp.blocks.registerBlockType(name, {
    title,
    description,
    icon,
    category: 'embed',
    keywords: ['pig', 'dice'],
    attributes: Object.fromEntries(names.map((one) => [one, { type: 'string' }])),
    edit: editorFor(block),
    save: () => null,
  });
}
