const game = document.querySelector('pig-dice');
const form = document.querySelector('form');
const status = document.querySelector('[role=status]');
let version;
let isBusy = false;

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function show(reply) {
  status.textContent = reply.refused ?? '';
  form.hidden = !reply.refused;
  game.hidden = !!reply.refused;
  if (reply.refused) return;
  Object.assign(game, reply.rules);
  version = reply.version;
  // The first session has the player's move. Any others are the computer's, shown at its usual pace.
  for (const [at, session] of reply.sessions.entries()) {
    game.paused = at < reply.sessions.length - 1;
    game.session = session;
    if (game.paused) await pause(game.computerDelay);
  }
  game.record = { wins: reply.wins, best: reply.wins };
  const rows = reply.leaders.map(({ name, wins, losses }) =>
    Object.assign(document.createElement('li'), {
      textContent: `${name}: won ${wins}, lost ${losses}`,
    }),
  );
  document.querySelector('ol').replaceChildren(...rows);
}

async function send(path, body) {
  if (isBusy) return;
  isBusy = true;
  try {
    await show(await (await fetch(path, { method: 'POST', body: JSON.stringify(body) })).json());
  } catch {
    status.textContent = 'The server did not answer. Try again.';
  }
  isBusy = false;
}

game.addEventListener('move-request', (event) => {
  event.preventDefault();
  send('play', { move: event.detail.move, version });
});

form.addEventListener('submit', (event) => {
  event.preventDefault();
  send('sign-in', Object.fromEntries(new FormData(form)));
});

await send('play', {});
