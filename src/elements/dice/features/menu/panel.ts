import { html } from 'lit';
import { MAX_SEATS, MAX_TARGET } from '../../../../core/engine/rules.js';
import { ownNameOf } from '../../../../core/language/format.js';
import { points } from '../../../../core/settings/readers.js';
import type { Variant } from '../../../../core/settings/variants.js';
import { namedStrategy } from '../../../../core/settings/strategy.js';
import { checkField, selectField, type Option } from '../../../../ui/controls/fields.js';
import { identityOf } from '../../../../core/game/opponent.js';
import { phrasebook } from '../../words.js';
import { friends, opponents } from './players.js';
import type { MenuScene } from './scene.js';
import type { Section } from '../../../../core/game/menu-sections.js';

const SPEEDS = { slow: 2200, normal: 1200, fast: 400 };

export function menuPanel(scene: MenuScene) {
  const { controller, words, menu } = scene;
  const { offered } = controller.settings;
  const { limitPassed } = controller.computers;
  const offer = (section: Section, draw: (scene: MenuScene) => unknown) =>
    offered.includes(section) ? draw(scene) : '';
  return html`<div
    class="panel menu"
    part="menu-panel"
    role="dialog"
    aria-label=${words.menu.options}
    tabindex="-1"
  >
    ${offer('players', opponents)} ${limitPassed ? problem(words.menu.noPerfect(limitPassed)) : ''}
    ${offer('players', friends)}
    ${menu.problem === 'name' ? problem(words.menu.badName(MAX_SEATS)) : ''}
    <div class="fields">
      ${offer('rules', rules)} ${offer('coach', coach)} ${offer('speed', speed)}
      ${offer('language', language)} ${offer('rules', realDice)} ${offer('sound', sound)}
    </div>
    ${statistics(scene)}
  </div>`;
}

const problem = (text: string) => html`<p class="problem" role="alert" .textContent=${text}></p>`;

function rules({ controller, words, menu }: MenuScene) {
  const { variant, rules, starter, seats } = controller.settings;
  const setTarget = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    const value = points.read(field.value.trim());
    menu.problem = value ? undefined : 'target';
    if (value) field.value = String(rules.target);
    if (value && value !== rules.target)
      menu.restartWith('[name=target]', { target: String(value) });
  };
  const revertOnEscape = ({ key, target, isComposing }: KeyboardEvent) => {
    if (key === 'Escape' && !isComposing) (target as HTMLInputElement).value = String(rules.target);
  };
  return [
    selectField('variant', words.menu.game, Object.entries(words.menu.variants), variant, (value) =>
      menu.restartWith('[name=variant]', menu.picksFor(value as Variant)),
    ),
    html`<label class="field">
      <span .textContent=${words.menu.target}></span>
      <input
        name="target"
        inputmode="numeric"
        autocomplete="off"
        aria-invalid=${menu.problem === 'target'}
        .value=${String(rules.target)}
        @change=${setTarget}
        @keydown=${revertOnEscape}
      />
    </label>`,
    menu.problem === 'target' ? problem(words.menu.badTarget(MAX_TARGET)) : '',
    seats.length > 1
      ? selectField(
          'starter',
          words.menu.starter,
          Object.entries(words.menu.starters),
          starter,
          (value) => menu.pick({ starter: value }),
        )
      : '',
  ];
}

const realDice = ({ controller, words, menu }: MenuScene) =>
  checkField('roll-mode', words.menu.realDice, controller.isManual, (on) =>
    menu.restartWith('[name=roll-mode]', { 'roll-mode': on ? 'manual' : 'auto' }),
  );

function coach({ controller, words, menu }: MenuScene) {
  const { coach } = controller.settings;
  return [
    selectField('coach', words.menu.coach, Object.entries(words.menu.coaches), coach, (value) => {
      menu.pick({ coach: value });
      menu.problem = value === 'off' ? undefined : 'coach';
    }),
    // Only a reader who has just asked for a coach is told that there can be none.
    menu.problem === 'coach' && !controller.coach.matchup ? problem(words.menu.noCoach) : '',
  ];
}

function speed({ controller, words, menu }: MenuScene) {
  const { computerDelay: delay } = controller.settings;
  const names = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];
  const options = names.map((name): Option => [String(SPEEDS[name]), words.menu.speeds[name]]);
  if (!Object.values(SPEEDS).includes(delay))
    options.push([String(delay), words.menu.rivals.other]);
  return selectField('speed', words.menu.speed, options, String(delay), (value) =>
    menu.pick({ 'computer-delay': value }),
  );
}

const sound = ({ controller, words, menu }: MenuScene) =>
  checkField('sound', words.menu.sound, controller.settings.sound, (on) =>
    menu.pick({ sound: String(on) }),
  );

function language({ words, menu }: MenuScene) {
  const tags = phrasebook.loadedTags;
  if (tags.length < 2) return '';
  const options = tags.map((tag): Option => [tag, ownNameOf(tag), tag]);
  const current = tags.includes(words.tag) ? words.tag : words.tag.split('-')[0];
  return selectField('lang', words.menu.language, options, current, (lang) => menu.pick({ lang }));
}

function statistics({ words, menu }: MenuScene) {
  const { opponents, streak, longestStreak, bestTurn } = menu.statistics;
  const tallies = Object.entries(opponents);
  const titleOf = (name: string) => {
    const rival = menu.rivals.find(({ opponent }) => identityOf(opponent) === name);
    if (rival && rival.title !== 'other') return words.menu.rivals[rival.title];
    const named = namedStrategy.read(name);
    if (named?.kind === 'keep-pace') return words.menu.rivals.cunning;
    return named?.kind === 'hold-at' ? words.menu.holdsAt(named.points) : words.menu.rivals.other;
  };
  const figure = (label: string, value: string) =>
    html`<div>
      <dt .textContent=${label}></dt>
      <dd .textContent=${value}></dd>
    </div>`;
  return html`<fieldset>
    <legend .textContent=${words.menu.statistics}></legend>
    <dl>
      ${figure(words.menu.games, words.n(tallies.reduce((sum, [, { games }]) => sum + games, 0)))}
      ${figure(words.menu.streak, words.n(streak))}
      ${figure(words.menu.longestStreak, words.n(longestStreak))}
      ${figure(words.menu.bestTurn, words.n(bestTurn))}
      ${tallies.map(([name, { wins, games }]) =>
        figure(words.menu.winsAgainst(titleOf(name)), words.menu.outOf(wins, games)),
      )}
    </dl>
  </fieldset>`;
}
