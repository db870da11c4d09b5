// Serves the example on loopback, and passes each page's messages to the others.
// It knows nothing of Pig: the elements sort out what is new, late or repeated.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

const FILES = {
  '/': ['text/html', 'index.html'],
  '/page.js': ['text/javascript', 'page.js'],
  '/pig-dice.js': ['text/javascript', '../../dist/pig-dice.js'],
};

const server = createServer((request, response) => {
  const [path] = request.url.split('?');
  if (!Object.hasOwn(FILES, path)) return response.writeHead(404).end();
  const [type, file] = FILES[path];
  response.writeHead(200, { 'content-type': type });
  response.end(readFileSync(new URL(file, import.meta.url)));
});
const origin = () => `http://127.0.0.1:${server.address().port}`;

const relay = new WebSocketServer({
  server,
  maxPayload: 1_000_000,
  verifyClient: (client) => client.origin === origin(),
});

/** Each room has its pages, and the latest message of each seat for a page that joins late. */
const rooms = new Map();

relay.on('connection', (socket, request) => {
  const query = new URL(request.url, origin()).searchParams;
  const name = query.get('roll-mode') ?? 'auto';
  if (!rooms.has(name)) rooms.set(name, { sockets: new Set(), latest: new Map() });
  const { sockets, latest } = rooms.get(name);
  sockets.add(socket);
  for (const message of latest.values()) socket.send(message);

  socket.on('message', (data) => {
    const message = String(data);
    latest.set(query.get('seat'), message);
    for (const other of sockets) if (other !== socket) other.send(message);
  });
  socket.on('close', () => sockets.delete(socket));
  socket.on('error', () => socket.terminate());
});

server.listen(process.env.PORT ?? 8787, '127.0.0.1', () => console.log(`Open ${origin()}/`));
