import { button } from '../../../../ui/controls/buttons.js';
import type { Feature } from '../feature.js';
import { StatisticsKeeper } from './statistics.js';

const PANEL = { opener: '[part~=menu]' };

/** The Options button. Its panel is fetched when it is opened, and games are counted before that. */
export const menu: Feature = (card) => {
  const { host, game, panels, lazy } = card;
  const isOn = () => game.settings.menu.length > 0;
  const isOpen = () => panels.open === PANEL;
  const statistics = new StatisticsKeeper(card, isOn);
  const panel = lazy.add({
    name: 'menu',
    isNeeded: isOpen,
    load: () => import('./menu.js'),
    start: ({ Menu }) => new Menu(card, statistics, isOpen),
    onFailure: () => isOpen() && panels.show(),
  });
  host.addController({
    hostUpdate() {
      if (isOpen() && !isOn()) panels.show();
    },
  });
  return {
    notices: () => statistics.notices,
    footer: (scene) =>
      isOn()
        ? [
            button({
              part: 'menu',
              label: scene.words.menu.options,
              icon: isOpen() ? 'close' : 'options',
              look: 'quiet terse',
              expanded: isOpen(),
              act: () => panels.show(isOpen() ? undefined : PANEL),
            }),
            isOpen() ? panel.value?.render(scene) : '',
          ]
        : '',
  };
};
