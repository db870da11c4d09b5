const query = new URLSearchParams(location.search);
const game = document.querySelector('pig-dice');
game.localSeats = query.get('seat') ?? 'none';
game.rollMode = query.get('roll-mode');

let socket;

function send() {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(game.session));
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/${location.search}`);
  // A move may have been made while the line was down.
  socket.onopen = send;
  socket.onmessage = ({ data }) => (game.session = JSON.parse(data));
  socket.onclose = () => setTimeout(connect, 1000);
}

connect();
game.addEventListener('state-change', send);
