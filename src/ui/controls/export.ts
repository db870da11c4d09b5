/** Offers a file that was made in the browser. */
export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The address is revoked later, because Safari reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/**
 * Copies a field's text, and returns whether that worked. Blogs' and LMSs' frames refuse
 * `navigator.clipboard`.
 */
export function copyFrom(field: HTMLTextAreaElement): boolean {
  field.focus({ preventScroll: true });
  field.select();
  return field.ownerDocument.execCommand('copy');
}

/** Turns any text into a file name that every system takes. */
export const fileName = (text: string, extension: string) =>
  `${text
    .toLowerCase()
    .replace(/'/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .slice(0, 80)
    .replace(/-$/, '')}.${extension}`;
