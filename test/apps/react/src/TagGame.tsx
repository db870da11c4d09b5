import { useState } from 'react';
import 'pig-dice';
import 'pig-dice/react';

export function TagGame({ target, threshold }: { target?: number; threshold?: number }) {
  const [result, setResult] = useState('');
  return (
    <>
      <pig-dice
        target={target}
        computer-threshold={threshold}
        ongame-end={({ detail }) => setResult(`${detail.winner.name}: ${detail.winner.score}`)}
      />
      <output>{result}</output>
    </>
  );
}
