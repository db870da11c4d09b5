import { addParagraph } from '../embed/mount.js';

/** Adds the line above the element, and returns a function that sets its sentences. */
export function addBanner(): (...sentences: (string | false)[]) => void {
  const banner = addParagraph();
  banner.setAttribute('role', 'status');
  return (...sentences) => {
    const text = sentences.filter(Boolean).join(' ');
    if (banner.textContent !== text) banner.textContent = text;
  };
}
