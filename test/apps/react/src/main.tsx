import { StrictMode, useState } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import 'pig-dice/lab';
import { PigFigure } from 'pig-dice/react';
import { Climb } from './Climb';
import { Game } from './Game';
// The test takes this file from the embed builder.
import { Pig } from './Pig';
import { TagGame } from './TagGame';
import { Tavern } from './Tavern';

function App() {
  const [settings, setSettings] = useState<{ target?: number; threshold?: number }>({
    target: 30,
    threshold: 10,
  });
  const [renders, setRenders] = useState(0);
  const [shown, setShown] = useState(true);
  return (
    <>
      <button onClick={() => setSettings({ target: 12, threshold: 5 })}>Change</button>
      <button onClick={() => setSettings({})}>Remove</button>
      <button onClick={() => setRenders(renders + 1)}>Render {renders}</button>
      <button onClick={() => setShown(false)}>Unmount</button>
      {shown ? <Game {...settings} /> : <Pig />}
      <PigFigure {...(settings.target ? { lang: 'de', id: 'figure', tabIndex: 0 } : {})} />
      <pig-lab activity="turn" target={50} />
    </>
  );
}

const root = document.getElementById('app')!;
if (location.hash === '#hydrate') {
  root.innerHTML = renderToString(<Game target={12} />);
  hydrateRoot(
    root,
    <StrictMode>
      <Game target={12} />
    </StrictMode>,
  );
} else if (location.hash === '#tag') {
  createRoot(root).render(<TagGame target={12} />);
} else if (location.hash === '#headless') {
  hydrateRoot(
    root,
    <StrictMode>
      <Climb />
    </StrictMode>,
  );
} else if (location.hash === '#slots') {
  createRoot(root).render(<Tavern />);
} else {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
