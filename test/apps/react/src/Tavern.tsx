import { useState } from 'react';
import 'pig-dice';
import 'pig-dice/react';
import type { OwnWords } from 'pig-dice';

const words: OwnWords = {
  computer: 'The landlord',
  turnTotalLabel: 'On the table',
  rolled: (who, dice) => `${who.name} cast ${dice.join(' and ')}.`,
};

export function Tavern() {
  const [dice, setDice] = useState<number[]>([]);
  return (
    <pig-dice target={12} words={words} onstate-change={({ detail }) => setDice(detail.dice)}>
      <button slot="roll">Cast</button>
      <button slot="hold">Pocket</button>
      <button slot="new-game">Another round</button>
      <span slot="die">{dice.map((face) => '⚀⚁⚂⚃⚄⚅'[face - 1])}</span>
    </pig-dice>
  );
}
