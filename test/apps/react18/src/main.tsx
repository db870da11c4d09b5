import { StrictMode, useRef, useState } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import type { PigDice as GameElement } from 'pig-dice';
import { PigDice, PigFigure } from 'pig-dice/react';
import { Game } from './Game';

function App() {
  const [target, setTarget] = useState<number | undefined>(12);
  const [renders, setRenders] = useState(0);
  const coached = useRef<GameElement>(null);
  return (
    <StrictMode>
      <button onClick={() => setRenders(renders + 1)}>Render {renders}</button>
      <button onClick={() => setTarget(undefined)}>Remove</button>
      <button onClick={() => coached.current!.roll()}>Roll by ref</button>
      <Game target={target} />
      <PigDice
        ref={coached}
        coach={target ? 'quiz' : undefined}
        random={() => 0.5}
        className="coached"
        hidden={false}
      />
      <PigFigure show="risk" turnTotal={10} />
    </StrictMode>
  );
}

const root = document.getElementById('app')!;
if (location.hash === '#hydrate') {
  root.innerHTML = renderToString(<App />);
  hydrateRoot(root, <App />);
} else {
  createRoot(root).render(<App />);
}
