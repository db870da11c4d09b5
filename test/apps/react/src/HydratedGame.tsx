import { useEffect, useRef, useState } from 'react';
import 'pig-dice';
import 'pig-dice/react';
import type { PigDice, PigDiceEventMap } from 'pig-dice';

export function HydratedGame() {
  const game = useRef<PigDice>(null);
  const [winner, setWinner] = useState('');
  useEffect(() => {
    const element = game.current!;
    const onEnd = ({ detail }: PigDiceEventMap['game-end']) => setWinner(detail.winner.name);
    element.addEventListener('game-end', onEnd);
    return () => element.removeEventListener('game-end', onEnd);
  }, []);
  return (
    <>
      <pig-dice ref={game} target={12} />
      <output>{winner}</output>
    </>
  );
}
