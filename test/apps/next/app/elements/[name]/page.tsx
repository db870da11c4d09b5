import { PigClass, PigDice, PigFigure, PigLab, PigPuzzle } from 'pig-dice/react';

const ELEMENTS = {
  dice: <PigDice players={['Ada', 'Ben', 'Cy']} />,
  class: <PigClass rounds={3} />,
  lab: <PigLab answers="predict" />,
  figure: <PigFigure show="turn" controls={false} />,
  puzzle: <PigPuzzle scores={[60, 80]} turnTotal={22} />,
};

export default async function Page({ params }: { params: Promise<{ name: string }> }) {
  return (
    <main style={{ maxWidth: '44em' }}>
      {ELEMENTS[(await params).name as keyof typeof ELEMENTS]}
      <p>{'More of the post. '.repeat(400)}</p>
    </main>
  );
}
