import { useState, useSyncExternalStore } from 'react';
import { createGame } from 'pig-dice/headless';

const SUMMIT = 30;

export function Climb() {
  const [game] = useState(() =>
    createGame({ target: SUMMIT, players: 'You, Goat:hold-at-12', resume: true }),
  );
  const { players, current, turnTotal, dice, winner, canRoll, canHold } = useSyncExternalStore(
    game.subscribe,
    game.getSnapshot,
    game.getServerSnapshot,
  );

  let message = `${players[current].name} climbed ${turnTotal} m from camp.`;
  if (dice[0] === 1) message = `A slip! Now ${players[current].name}.`;
  if (winner !== null) message = `${players[winner].name} reached the summit!`;

  return (
    <main style={{ font: '20px serif', background: '#dceefb', color: '#123', padding: 24 }}>
      {players.map(({ seat, name, score }) => (
        <label key={seat} style={{ display: 'block' }}>
          🏔️ {name} <meter max={SUMMIT} value={score + (seat === current ? turnTotal : 0)} />
        </label>
      ))}
      <p role="status">{message}</p>
      <button onClick={game.roll} aria-disabled={!canRoll}>
        Climb
      </button>
      <button onClick={game.hold} aria-disabled={!canHold}>
        Make camp
      </button>
      {winner !== null && <button onClick={game.newGame}>Climb again</button>}
    </main>
  );
}
