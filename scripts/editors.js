// Turns the manifest into the files from which VS Code and JetBrains' editors complete the tags.

/** An editor shows a description by itself, where a link to the manual would lead nowhere. */
const withoutLinks = (text) => text.replace(/\[(.*?)\]\(.*?\)/g, '$1');

const described = ({ name, description }) => ({ name, description: withoutLinks(description) });

/**
 * The words that an attribute takes. They are the quoted ones in its type, or else the examples of a
 * strategy's name.
 */
function valuesOf({ type, description }) {
  if (type?.text === 'boolean') return ['on', 'off'];
  const examples = description.match(/(?<=`)(hold-[\w-]+|keep-pace|optimal)(?=`)/g) ?? [];
  const words = type?.text.match(/(?<=')[\w-]+(?=')/g) ?? [];
  return words.length
    ? words
    : examples.map((name) => name.replace('-N-', '-4-').replace('N', '20'));
}

export const customData = (elements) => ({
  version: 1.1,
  tags: elements.map(({ tagName, description, attributes }) => ({
    ...described({ name: tagName, description }),
    attributes: attributes.map((one) => ({
      ...described(one),
      ...(valuesOf(one).length && { values: valuesOf(one).map((name) => ({ name })) }),
    })),
  })),
});

/** A type that also allows other text lets an editor offer the words without refusing a list of them. */
function webTypeOf(attribute) {
  const words = valuesOf(attribute).map((word) => `'${word}'`);
  const isClosed = /^('[\w-]+'( \| )?)+$/.test(attribute.type?.text);
  return [...words, ...(isClosed ? [] : ['string'])].join(' | ');
}

export const webTypes = (elements, { name, version }) => ({
  name,
  version,
  'js-types-syntax': 'typescript',
  'description-markup': 'markdown',
  contributions: {
    html: {
      elements: elements.map((element) => ({
        ...described({ name: element.tagName, description: element.description }),
        attributes: element.attributes.map((one) => ({
          ...described(one),
          value: { type: webTypeOf(one), required: one.type?.text !== 'boolean' },
        })),
        slots: (element.slots ?? []).map(described),
        js: {
          properties: element.members
            .filter(({ kind }) => kind === 'field')
            .map((one) => ({ ...described(one), type: one.type?.text })),
          events: element.events.map(described),
        },
        css: {
          parts: element.cssParts.map(described),
          properties: (element.cssProperties ?? []).map(described),
        },
      })),
    },
  },
});
