import { Component, DestroyRef, inject, signal } from '@angular/core';
import { createGame } from 'pig-dice/headless';

@Component({
  selector: 'app-root',
  styles:
    ':host { display: block; padding: 1em; background: #111; color: #fc3; font-family: monospace }',
  template: `
    @for (miner of now().players; track miner.seat) {
      <p>{{ miner.name }} {{ '◆'.repeat(miner.score) }}</p>
    }
    <p role="status">
      @if (now().winner !== null) {
        {{ now().players[now().winner!].name }} struck it rich!
      } @else {
        {{ now().turnTotal }} in the cart
      }
    </p>
    <button [attr.aria-disabled]="!now().canRoll" (click)="game.roll()">Dig</button>
    <button [attr.aria-disabled]="!now().canHold" (click)="game.hold()">Surface</button>
    @if (now().winner !== null) {
      <button (click)="game.newGame()">New shaft</button>
    }
  `,
})
export class Mine {
  readonly game = createGame({ target: 30, players: 'You, Mole:hold-at-12', resume: true });
  readonly now = signal(this.game.getSnapshot());

  constructor() {
    const unsubscribe = this.game.subscribe(() => this.now.set(this.game.getSnapshot()));
    inject(DestroyRef).onDestroy(unsubscribe);
  }
}
