import { useState } from 'react';
import { PigDice } from 'pig-dice/react';

export function Game({ target, threshold }: { target?: number; threshold?: number }) {
  const [result, setResult] = useState('');
  return (
    <>
      <PigDice
        target={target}
        computerThreshold={threshold}
        players={['You', 'computer']}
        onGameEnd={({ detail }) => setResult(`${detail.winner.name}: ${detail.winner.score}`)}
      />
      <output>{result}</output>
    </>
  );
}
