import { PlayBar } from './bar.js';
import { PlayHabit } from './habit.js';
import { PlayLadder } from './ladder.js';
import { PlayMap } from './map.js';
import { PracticeOffer } from './practice-offer.js';
import { PlayPractice } from './practice.js';
import { PlayRating } from './rating.js';
import { PlayResult } from './result.js';
import { PlayReview } from './review.js';

customElements.define('play-bar', PlayBar);
customElements.define('play-habit', PlayHabit);
customElements.define('play-ladder', PlayLadder);
customElements.define('play-map', PlayMap);
customElements.define('play-practice', PlayPractice);
customElements.define('play-rating', PlayRating);
customElements.define('play-result', PlayResult);
customElements.define('play-review', PlayReview);
customElements.define('practice-offer', PracticeOffer);
