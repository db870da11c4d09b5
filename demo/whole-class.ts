import '../src/pig-class.js';
import './languages.js';
import { setUpPage } from './page-language.js';

// On this page, so that it is the same class and the same game.
const followAddress = () =>
  document.body.classList.toggle('full-size', location.hash === '#full-size');
addEventListener('hashchange', followAddress);
followAddress();
setUpPage(document.querySelector('pig-class')!);
