'use client';

import { useState } from 'react';
import { PigDice } from 'pig-dice/react';

export default function Page() {
  const [winner, setWinner] = useState('');
  return (
    <main>
      <PigDice
        target={12}
        players={['Lovelace, Ada', 'computer']}
        faces={[1, 2, 6]}
        menu={['speed', 'sound']}
        storageKey="prize"
        words={{ roll: 'Throw' }}
        onGameEnd={({ detail }) => setWinner(detail.winner.name)}
      />
      <output>{winner}</output>
    </main>
  );
}
