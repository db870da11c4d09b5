// Plays each signed-in player's game, and ranks the players by their wins less their losses.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { accountWith, leaders, signIn } from './accounts.js';
import { RULES } from './table.js';

const LARGEST_POST = 1000;
const FILES = {
  '/': ['text/html', './index.html'],
  '/page.js': ['text/javascript', './page.js'],
  '/pig-dice.js': ['text/javascript', 'pig-dice/dist/pig-dice.js'],
};

async function answer(request, response) {
  if (!(request.headers['content-length'] <= LARGEST_POST)) return { refused: 'That is too long.' };
  const { name, password, move, version } = await json(request);
  const token = /\bplayer=([\w-]+)/.exec(request.headers.cookie)?.[1];
  const account = request.url === '/sign-in' ? signIn(name, password) : accountWith(token);
  if (typeof account !== 'object') return { refused: account ?? 'Sign in to play.' };
  response.setHeader('set-cookie', `player=${account.token}; HttpOnly; SameSite=Strict`);
  const { table } = account;
  return { rules: RULES, ...table.play(move, version), ...table.results, leaders: leaders() };
}

const server = createServer(async (request, response) => {
  const send = (status, type, body) =>
    response.writeHead(status, { 'content-type': type }).end(body);
  if (request.method === 'POST' && ['/sign-in', '/play'].includes(request.url)) {
    const reply = await answer(request, response).catch(() => ({ refused: 'That is no request.' }));
    return send(200, 'application/json', JSON.stringify(reply));
  }
  if (!Object.hasOwn(FILES, request.url)) return send(404, 'text/plain', 'Not found');
  const [type, file] = FILES[request.url];
  send(200, type, readFileSync(new URL(import.meta.resolve(file))));
});

server.listen(process.env.PORT ?? 8788, '127.0.0.1', () =>
  console.log(`Open http://127.0.0.1:${server.address().port}/`),
);
