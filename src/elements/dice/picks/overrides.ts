import { validTag } from '../../../core/language/tag.js';
import type { Source } from '../../../core/settings/attributes.js';
import { parseSettings, type PageSettings, type Settings } from '../../../core/game/settings.js';
import type { PickStore } from './stored-picks.js';
import { strategyOfRival } from './rivals.js';
import { SECTIONS, type Section } from '../../../core/game/menu-sections.js';

/** What the page has set for an attribute. A pick stands only while this stays as it was. */
export function basisOf(source: Pick<Source, 'text' | 'assigned'>, name: string): string | null {
  if (name !== 'computer-strategy') return source.text(name);
  if (typeof source.assigned(name) === 'function') return 'function';
  return source.text(name) ?? source.text('computer-threshold');
}

/** A shared game or a puzzle would not survive other players or rules. */
function offeredBy({ menu, localSeats, startScores, startTurnTotal }: PageSettings): Section[] {
  const isFixed = localSeats !== null || startTurnTotal > 0 || startScores.some(Boolean);
  return isFixed ? menu.filter((section) => section !== 'players' && section !== 'rules') : menu;
}

/** The page's settings, with the reader's picks on top. */
export function settingsWithPicks(source: Source, kept: PickStore): Settings {
  const own = parseSettings(source);
  const offered = offeredBy(own);
  const picks = offered.length ? kept.under(own.storageKey) : {};
  const names = offered.flatMap((section) => SECTIONS[section]).filter((name) => picks[name]);
  const stale = names.filter((name) => picks[name]!.over !== basisOf(source, name));
  const picked = (name: string) =>
    names.includes(name) && !stale.includes(name) ? picks[name]!.value : undefined;

  const read: Source['read'] = (name, reader, fallback) => {
    const text = picked(name);
    return (
      (text === undefined ? undefined : reader.read(text)) ?? source.read(name, reader, fallback)
    );
  };
  const assigned = (name: string) => (picked(name) ? undefined : source.assigned(name));
  // Notices are for the page's author, so they are about the page's own values alone.
  const notices = [...own.notices];
  const settings = names.length ? parseSettings({ ...source, read, assigned, notices: [] }) : own;
  const hasDefaultComputer = basisOf(source, 'computer-strategy') === null;
  const rival = picked('computer-strategy') && picks['computer-strategy']!.rival;
  return {
    ...settings,
    computerStrategy: rival ? strategyOfRival(rival, settings.rules) : settings.computerStrategy,
    notices,
    offered,
    stale,
    // The default computer's threshold follows the variant.
    pageOpponent: hasDefaultComputer
      ? { kind: 'hold-at', points: settings.computerThreshold }
      : own.computerStrategy,
    hasPicks: names.length > stale.length,
    lang: validTag(picked('lang')),
  };
}
