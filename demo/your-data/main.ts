import { setUpPage } from '../page-language.js';
import { YourData } from './your-data.js';

import.meta.glob('./locales/*.ts', { eager: true });

customElements.define('your-data', YourData);
setUpPage(document.querySelector<YourData>('your-data')!);
