import './join-registers.js';
import '../src/pig-class.js';
import './languages.js';
import { setUpPage } from './page-language.js';

// Full size is a style of this page and not another page, so that the class and its game stay the
// same.
const followAddress = () =>
  document.body.classList.toggle('full-size', location.hash === '#full-size');
addEventListener('hashchange', followAddress);
followAddress();
setUpPage(document.querySelector('pig-class')!);
