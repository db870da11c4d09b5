const [name, game, status, list] = document.querySelectorAll('pig-dice, input, [role=status], ol');

const post = async (path, body) =>
  (await fetch(path, { method: 'POST', body: JSON.stringify(body) })).json();

function show(leaders) {
  list.replaceChildren();
  for (const { name, rolls } of leaders)
    list.appendChild(document.createElement('li')).textContent = `${name}: ${rolls} rolls`;
}

async function begin() {
  const { settings, leaders } = await post('games');
  Object.assign(game, settings, { hidden: false });
  status.textContent = '';
  show(leaders);
}

game.addEventListener('game-end', async () => {
  const { seed, session } = game;
  const { refused, leaders } = await post('results', { name: name.value, seed, session });
  status.textContent = refused ? `That game does not count: ${refused}.` : 'Your win is checked.';
  if (leaders) show(leaders);
});
// Only a seed's first game counts, so New game gets a new seed.
game.addEventListener('state-change', () => game.session.number > 1 && begin());
await begin();
