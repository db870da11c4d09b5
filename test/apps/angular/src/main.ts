import { CUSTOM_ELEMENTS_SCHEMA, Component, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import 'pig-dice/lab';
import { Game } from './game';
import { Mine } from './mine';
// The test takes this file from the embed builder.
import { Pig } from './pig';

@Component({
  selector: 'app-root',
  imports: [Game, Pig],
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button (click)="settings.set({ target: 12, threshold: 5 })">Change</button>
    <button (click)="settings.set({})">Remove</button>
    <button (click)="renders.set(renders() + 1)">Render {{ renders() }}</button>
    <button (click)="shown.set(false)">Unmount</button>
    @if (shown()) {
      <app-game [target]="settings().target" [threshold]="settings().threshold" />
    } @else {
      <app-pig />
    }
    <pig-lab activity="turn" [target]="50" />
  `,
})
class App {
  readonly settings = signal<{ target?: number; threshold?: number }>({
    target: 30,
    threshold: 10,
  });
  readonly renders = signal(0);
  readonly shown = signal(true);
}

void bootstrapApplication(location.hash === '#headless' ? Mine : App);
