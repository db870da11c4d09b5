/** Offers a file that was made in the browser. */
export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Not at once: Safari reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/** Says whether it worked. `navigator.clipboard` is refused in the frames of blogs and LMSs. */
export function copyFrom(field: HTMLTextAreaElement): boolean {
  field.focus({ preventScroll: true });
  field.select();
  return field.ownerDocument.execCommand('copy');
}

/** Any text, as a name that every system takes. */
export const fileName = (text: string, extension: string) =>
  `${text
    .toLowerCase()
    .replace(/'/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .slice(0, 80)
    .replace(/-$/, '')}.${extension}`;
