import { css, html } from 'lit';

/** A button that asks for files. The same file can be chosen again once it is corrected. */
export function filePicker(label: string, take: (files: File[]) => void, multiple = true) {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.files!.length) take([...input.files!]);
    input.value = '';
  };
  return html`<label class="file-picker"
    ><input type="file" ?multiple=${multiple} @change=${onChange} /><span
      .textContent=${label}
    ></span
  ></label>`;
}

/** Takes files that are dropped anywhere on the page, until the function that it gives is called. */
export function takeDroppedFiles(take: (files: File[]) => void): () => void {
  const listening = new AbortController();
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  };
  for (const type of ['dragover', 'drop'] as const)
    addEventListener(type, onDrag, { signal: listening.signal });
  return () => listening.abort();
}

export const filePickerStyles = css`
  .file-picker {
    position: relative;
    display: flex;
    align-items: center;
    min-height: 2.75em;
    padding: 0 0.7em;
    border: 2px solid var(--line);
    border-radius: 0.75em;
    font-weight: 700;
  }
  .file-picker:hover,
  .file-picker:focus-within {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
  }
  .file-picker input {
    position: absolute;
    inset: -2px;
    width: calc(100% + 4px);
    max-width: none;
    opacity: 0;
    cursor: pointer;
  }
`;
