// An LMS's editor deletes a tag that it does not know, but keeps a script with its data attributes.

const OUR_TAGS = 'pig-dice, pig-class, pig-lab, pig-figure, pig-puzzle';

function elementFor(script: Element, tag: string): HTMLElement {
  const element = document.createElement(tag);
  for (const { name, value } of script.attributes) {
    const [, attribute] = /^data-(?!pig$)([a-z][\w-]*)$/.exec(name) ?? [];
    // A strict CSP blocks a style attribute, and allows the same text through CSSOM.
    if (attribute === 'style') element.style.cssText = value;
    else if (attribute) element.setAttribute(attribute, value);
  }
  // A script can hold no child, so this is the only way to give a figure its caption.
  const textContent = element.getAttribute('caption');
  if (textContent)
    element.append(Object.assign(document.createElement('span'), { slot: 'caption', textContent }));
  return element;
}

/** A file with nothing before the script puts it in the head, where nothing is drawn. */
function moveOutOfHead(): void {
  if (!document.body) return addEventListener('DOMContentLoaded', moveOutOfHead);
  document.body.prepend(...document.head.querySelectorAll(OUR_TAGS));
}

/** Puts an element just after the script that is running, if that has `data-pig`. */
export function drawAfterScript(tag: string): void {
  const { currentScript } = document;
  // A module runs once however many tags load it, and is not told which they are.
  const scripts = currentScript
    ? [currentScript]
    : document.querySelectorAll(`script[type=module][src*=${tag}]`);
  for (const script of scripts) {
    if (!script.hasAttribute('data-pig')) continue;
    script.after(elementFor(script, tag));
    if (document.head.contains(script)) moveOutOfHead();
  }
}
