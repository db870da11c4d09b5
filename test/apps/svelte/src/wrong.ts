// This compiles only while each marked line is an error.
import type { SvelteHTMLElements } from 'svelte/elements';
import 'pig-dice/svelte';

// @ts-expect-error There is no such variant.
export const variant: SvelteHTMLElements['pig-dice'] = { variant: 'three-dice' };
export const event: SvelteHTMLElements['pig-dice'] = {
  // @ts-expect-error A record has no losses.
  'onrecord-change': (one) => one.detail.losses,
};
