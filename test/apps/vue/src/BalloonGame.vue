<script setup lang="ts">
import { onMounted, onUnmounted, shallowRef } from 'vue';
import { createGame } from 'pig-dice/headless';

const game = createGame({ target: 30, players: 'You, Clown:hold-at-12', resume: true });
const now = shallowRef(game.getServerSnapshot());
let unsubscribe: () => void;
onMounted(() => {
  unsubscribe = game.subscribe(() => (now.value = game.getSnapshot()));
  now.value = game.getSnapshot();
});
onUnmounted(() => unsubscribe());
</script>

<template>
  <p :style="{ fontSize: `${40 + 4 * now.turnTotal}px` }">{{ now.dice[0] === 1 ? '💥' : '🎈' }}</p>
  <p v-for="{ seat, name, score } in now.players" :key="seat">{{ name }}: {{ score }} puffs</p>
  <p role="status">
    {{
      now.winner === null
        ? `${now.turnTotal} in the balloon`
        : `${now.players[now.winner].name} floated away!`
    }}
  </p>
  <button :aria-disabled="!now.canRoll" @click="game.roll">Puff</button>
  <button :aria-disabled="!now.canHold" @click="game.hold">Tie it</button>
  <button v-if="now.winner !== null" @click="game.newGame">More balloons</button>
</template>
