// What every page of the manual does. It loads no element.
import { copyButton } from './copy.js';
import { setUpSearch } from './search-dialog.js';

setUpSearch(document.querySelector('.open-search')!, document.querySelector('dialog')!);
for (const block of document.querySelectorAll('.code'))
  block.append(copyButton(() => block.querySelector('code')!.textContent));
document.querySelector('.print')?.addEventListener('click', () => print());

if (location.hash === '#print') {
  // Coming back to the page must not print it again.
  history.replaceState(null, '', location.pathname);
  addEventListener('load', () => print());
}

const pages = document.querySelector<HTMLElement>('.sidebar details')!;
const current = pages.querySelector<HTMLElement>('[aria-current]');
if (current) pages.scrollTop = current.offsetTop - pages.clientHeight / 2;
