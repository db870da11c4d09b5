// Hands each player a seed, checks the game that comes back, and keeps the ten quickest wins.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { verify } from 'pig-dice/headless';

const RULES = { target: 30, computerStrategy: 'hold-at-20' };
const LARGEST_POST = 20_000;
const MOST_OPEN_GAMES = 10_000;

const FILES = {
  '/': ['text/html', './index.html'],
  '/page.js': ['text/javascript', './page.js'],
  '/pig-dice.js': ['text/javascript', 'pig-dice/dist/pig-dice.js'],
};

const openSeeds = new Set();
let leaders = [];

function newGame() {
  const seed = randomUUID();
  openSeeds.add(seed);
  if (openSeeds.size > MOST_OPEN_GAMES) openSeeds.delete(openSeeds.values().next().value);
  return { settings: { ...RULES, seed }, leaders };
}

async function handIn({ name, seed, session }) {
  // A seed counts once, so nobody can hand in the same win again.
  if (!openSeeds.delete(seed)) return { refused: 'the seed is unknown or has been used' };
  const result = await verify(session, { ...RULES, seed });
  if (!result.valid) return { refused: result.reason };
  // Each new game of a seed has new dice, so a player could otherwise try until one was lucky.
  if (session.number !== 1) return { refused: 'only the first game of a seed counts' };
  if (result.state.winner !== 0) return { refused: 'it is not a win' };

  const rolls = result.moves.filter(({ seat, move }) => seat === 0 && move === 'roll').length;
  leaders = [...leaders, { name: String(name).slice(0, 40), rolls }]
    .sort((a, b) => a.rolls - b.rolls)
    .slice(0, 10);
  return { leaders };
}

async function answer(request) {
  if (request.url === '/games') return newGame();
  if (!(request.headers['content-length'] <= LARGEST_POST)) return { refused: 'it is too long' };
  return handIn(await json(request));
}

const server = createServer(async (request, response) => {
  const send = (status, type, body) =>
    response.writeHead(status, { 'content-type': type }).end(body);
  if (request.method === 'POST' && ['/games', '/results'].includes(request.url)) {
    const reply = await answer(request).catch(() => ({ refused: 'it is not a result' }));
    return send(200, 'application/json', JSON.stringify(reply));
  }
  if (!Object.hasOwn(FILES, request.url)) return send(404, 'text/plain', 'Not found');
  const [type, file] = FILES[request.url];
  send(200, type, readFileSync(new URL(import.meta.resolve(file))));
});

server.listen(process.env.PORT ?? 8788, '127.0.0.1', () =>
  console.log(`Open http://127.0.0.1:${server.address().port}/`),
);
