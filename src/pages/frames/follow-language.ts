import type { LitElement } from 'lit';

/** Calls back with the language that an element shows, and again when a reader picks another. */
export function followLanguage(
  element: LitElement,
  onChange: (tag: string, dir: string) => void,
): void {
  let shown: string | undefined;
  element.addController({
    hostUpdated() {
      const { lang, dir } = element.renderRoot.querySelector<HTMLElement>('.card')!;
      if (lang !== shown) onChange(lang, dir || 'ltr');
      shown = lang;
    },
  });
  element.requestUpdate();
}
