import { createApp } from 'vue';
import App from './App.vue';
import BalloonGame from './BalloonGame.vue';

createApp(location.hash === '#headless' ? BalloonGame : App).mount('#app');
