import { html } from 'lit';

/** The line that says that work is not being kept. Its style is in the theme. */
export const unsavedLine = (isUnsaved: boolean, text: string) =>
  isUnsaved ? html`<p part="unsaved" role="alert" .textContent=${text}></p>` : '';
