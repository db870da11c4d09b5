import { damageNotice } from '../src/core/settings/notices.js';
import { KeptValue, type KeptFormat } from '../src/core/state/kept-value.js';
import { browserStore } from '../src/core/state/web-store.js';

/**
 * Returns one of the site's own stored values, which its tabs share. If the value cannot be read,
 * a notice above the page's content says so, and calls it `what`.
 */
export function keptOnSite<Value extends object>(
  format: KeptFormat<Value>,
  what = `The stored ${format.name}`,
) {
  const storageKey = format.storageKey!;
  const kept = new KeptValue(browserStore, format);
  let notice: HTMLElement | undefined;
  const reportDamage = () => {
    if (kept.isDamaged(storageKey)) notice ??= showNotice(damageNotice(what));
  };
  reportDamage();
  kept.subscribe(reportDamage);
  return {
    read: () => kept.read(storageKey),
    update: (change: (value: Value) => Value) => kept.update(storageKey, change),
    subscribe: (listener: () => void) => kept.subscribe(listener),
    isUnsaved: () => kept.isUnsaved(storageKey),
  };
}

/** Like the notices of the elements, this one is in English whatever the page's language. */
function showNotice(textContent: string): HTMLElement {
  const notice = document.createElement('p');
  Object.assign(notice, { className: 'site-notice', lang: 'en', dir: 'ltr', textContent });
  notice.setAttribute('role', 'alert');
  document.querySelector('main')!.before(notice);
  return notice;
}
