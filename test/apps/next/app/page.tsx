import Link from 'next/link';
import { PigDice } from 'pig-dice/react';

export default function Page() {
  return (
    <main>
      <PigDice target={50} players={['Ada', 'Ben', 'computer']} />
      <Link href="/game">Play for a prize</Link>
    </main>
  );
}
