// @vitest-environment jsdom
import { act, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Game } from './Game';

test('shows the winner', async () => {
  const { container } = render(<Game target={12} />);
  const game = container.querySelector('pig-dice')!;
  game.random = () => 0.99; // Every die shows 6.

  await act(async () => {
    game.roll();
    game.roll();
  });

  expect(screen.getByRole('status').textContent).toBe('You: 12');
});
