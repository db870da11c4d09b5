import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_SEATS } from '../../../../core/engine/rules.js';
import {
  COMPUTER,
  entryOf,
  playersText,
  splitEntries,
  unquoted,
  type Seat,
} from '../../../../core/settings/players.js';
import { nameOf } from '../../../../core/settings/strategy.js';
import { icon } from '../../../../ui/controls/buttons.js';
import { identityOf, type Opponent } from '../../../../core/game/opponent.js';
import { howItPlays } from '../how-it-plays.js';
import type { MenuScene } from './scene.js';

const DEFAULT_COMPUTER: Seat = { name: '', strategy: COMPUTER };

const tidy = (name: string) => name.trim().replace(/\s+/g, ' ');
const textOf = (seats: Seat[]) => playersText(seats.map(entryOf));

export function opponents(scene: MenuScene) {
  const { controller, words, menu } = scene;
  const { seats } = controller.settings;
  const computer = seats.findIndex((seat) => seat.strategy);
  const current = computer < 0 ? undefined : controller.computers.at(computer);
  const people = seats.filter((seat) => !seat.strategy);

  const choose = (opponent: Opponent) => {
    const seated: Seat[] = computer < 0 ? [...seats, DEFAULT_COMPUTER] : seats;
    menu.restartWith('[name=opponent]:checked', {
      players: textOf(
        seated.map(({ name, strategy }) => ({ name, strategy: strategy && COMPUTER })),
      ),
      'computer-strategy': opponent.kind === 'custom' ? null : nameOf(opponent),
    });
  };
  const option = (checked: boolean, act: () => void, title: string, note = '', chance = '') =>
    html`<label class=${checked ? 'check rival chosen' : 'check rival'}>
      <input type="radio" name="opponent" .checked=${live(checked)} @change=${act} />
      <span><b .textContent=${title}></b> <small .textContent=${note}></small></span>
      <b .textContent=${chance}></b>
    </label>`;

  return html`<fieldset>
    <legend .textContent=${words.menu.opponent}></legend>
    ${menu.showsOdds ? html`<p class="note" .textContent=${words.menu.chances}></p>` : ''}
    <div class="rivals">
      ${menu.rivals.map(({ title, opponent }) =>
        option(
          !!current && identityOf(current) === identityOf(opponent),
          () => choose(opponent),
          title === 'other' && opponent.kind === 'hold-at'
            ? words.menu.holdsAt(opponent.points)
            : words.menu.rivals[title],
          howItPlays(words, words.computer, opponent),
          chanceAgainst(scene, opponent, computer === 0),
        ),
      )}
      ${
        people.length
          ? option(
              !current,
              () => menu.restartWith('[name=opponent]:checked', { players: textOf(people) }),
              words.menu.noComputer,
            )
          : ''
      }
    </div>
  </fieldset>`;
}

function chanceAgainst(
  { controller, words, menu }: MenuScene,
  opponent: Opponent,
  itStarts: boolean,
) {
  const chances = menu.odds.against(opponent);
  if (!chances || !menu.showsOdds) return '';
  const { first, second } = chances;
  if (controller.settings.starter === 'rotate') return words.percent((first + second) / 2);
  return words.percent(itStarts ? second : first);
}

/** A field of one line would run a pasted column of names together into one name. */
function pasteAsList(paste: ClipboardEvent): void {
  const lines = paste
    .clipboardData!.getData('text')
    .trim()
    .split(/[\r\n]+/);
  if (lines.length < 2) return;
  paste.preventDefault();
  (paste.target as HTMLInputElement).setRangeText(playersText(lines.map(tidy)));
}

export function friends(scene: MenuScene) {
  const { controller, words, names, menu } = scene;
  const { seats } = controller.settings;
  const people = [...seats.keys()].filter((seat) => !seats[seat].strategy);

  const isRefused = (typed: string[], count: number) => {
    const isBad = count > MAX_SEATS || typed.some((name) => name.toLowerCase() === COMPUTER);
    menu.problem = isBad ? 'name' : undefined;
    return isBad;
  };
  const add = (event: SubmitEvent) => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector('input')!;
    const typed = splitEntries(field.value)
      .map((entry) => tidy(unquoted(entry.trim()) ?? entry))
      .filter(Boolean);
    if (!typed.length || isRefused(typed, seats.length + typed.length)) return;
    const after = (people.at(-1) ?? -1) + 1;
    const joined: Seat[] = [
      ...seats.slice(0, after),
      ...typed.map((name) => ({ name })),
      ...seats.slice(after),
    ];
    // The computer was only there for want of a friend. It can be picked again above.
    const isAlone = people.length === 1 && seats.length === 2;
    const players = textOf(isAlone ? joined.filter(({ strategy }) => !strategy) : joined);
    menu.restartWith('[name=friend]', { players }, () => (field.value = ''));
  };
  const [first] = people;
  const ownName = first === undefined || names[first].you ? '' : seats[first].name;
  const rename = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    const name = tidy(field.value);
    if (name === ownName || isRefused([name], seats.length)) return;
    menu.rename(textOf(seats.map((seat, at) => (at === first ? { name: name || 'You' } : seat))));
  };
  const ownField = html`<label class="field own-name">
    <span .textContent=${words.menu.yourName}></span>
    <input name="own-name" autocomplete="off" .value=${ownName} @change=${rename} />
  </label>`;
  const remove = (gone: number) => {
    const left = seats.filter((_, seat) => seat !== gone);
    menu.restartWith('[name=friend]', {
      players: textOf(left.length > 1 ? left : [...left, DEFAULT_COMPUTER]),
    });
  };

  return html`<fieldset>
    <legend .textContent=${words.menu.friends}></legend>
    <form class="friends" @submit=${add}>
      ${people
        .slice(1)
        .map(
          (seat) =>
            html`<button
              type="button"
              aria-label=${words.menu.remove(names[seat].name)}
              @click=${() => remove(seat)}
            >
              <bdi translate="no" .textContent=${names[seat].name}></bdi>${icon('close')}
            </button>`,
        )}
      <div>
        <input
          name="friend"
          autocomplete="off"
          aria-label=${words.menu.friendsName}
          placeholder=${words.menu.friendsName}
          aria-invalid=${menu.problem === 'name'}
          @paste=${pasteAsList}
        />
        <button .textContent=${words.menu.add}></button>
      </div>
    </form>
    ${first === undefined ? '' : ownField}
  </fieldset>`;
}
