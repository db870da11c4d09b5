// The box that each element will have, as CSS for the time before its script has arrived. The heights
// are measured, in pixels at a font size of 16, and test/hosts/placeholder.test.js holds them to that.

export type Tag = 'pig-dice' | 'pig-class' | 'pig-lab' | 'pig-figure' | 'pig-puzzle';

/** The height of the tags that match a selector. Of those that match, the last one counts. */
export type Height = [selector: string, length: string];

const em = (pixels: number) => `${Number((pixels / 16).toFixed(2))}em`;
const is = (name: string, ...values: string[]) =>
  `:is(${values.map((value) => `[${name}="${value}" i]`)})`;
const isOff = (name: string) => is(name, 'off', 'false');
const isOn = (name: string) => `[${name}]:not(${isOff(name)})`;

/**
 * A height that follows the width, in straight lines between the given widths. It is meant for
 * `padding-top`, where a percentage is a share of the width.
 */
function byWidth(heights: Record<number, number>, added = 0): string {
  const points = Object.entries(heights).map(([width, height]) => [Number(width), height]);
  const ramps = points.slice(1).map(([width, height], at) => {
    const [fromWidth, fromHeight] = points[at];
    const rise = Math.abs(height - fromHeight);
    const slope = Number((rise / (width - fromWidth)).toFixed(2));
    const ramp = `clamp(0px,(100% - ${em(fromWidth)})*${slope},${em(rise)})`;
    return rise ? ` ${height > fromHeight ? '+' : '-'} ${ramp}` : '';
  });
  return `calc(${em(points[0][1] + added)}${ramps.join('')})`;
}

const LAB_TABS = 50;
const ACTIVITIES = {
  dice: { 328: 1358, 620: 1202, 621: 922, 700: 932, 1070: 1090 },
  risk: { 328: 1554, 545: 1384, 546: 1174, 620: 1174, 621: 820, 720: 820, 1220: 1018 },
  turn: { 396: 905, 480: 719, 545: 719, 546: 537, 720: 537, 1070: 678 },
  duel: { 396: 1770, 545: 1554, 546: 1335, 620: 1335, 621: 970, 960: 970, 1220: 1073 },
  policy: { 545: 1220, 546: 920, 640: 920, 1150: 1153 },
};

const ACTIVITY_HEIGHTS: Height[] = Object.entries(ACTIVITIES).flatMap(([name, heights]) => [
  [`[activity^="${name}" i]`, byWidth(heights, LAB_TABS)],
  [is('activity', name), byWidth(heights)],
]);

const figureHeights = (show: string, height: number, controls = 53): Height[] => [
  [show, em(height)],
  [show + isOff('controls'), em(height - controls)],
];

/** One step of the game's height: 1 if it has more seats than this, and otherwise 0. */
const above = (seats: number) => `clamp(0,var(--pig-seats,2) - ${seats},1)`;

/** The game's height is `wantedHeight` of its view, written in CSS. */
const GAME = [
  `29em + 2px + 4em*(${above(2)} + ${above(6)} + ${above(9)})`,
  `5em*var(--coach,0)*(${above(1)} - ${above(2)})`,
  '3em*var(--face-rows,0)',
].join(' + ');

const GAME_VARIABLES = {
  [isOn('coach')]: '--coach:1',
  [is('roll-mode', 'manual')]: '--face-rows:1',
  [`${is('variant', 'carpool')}:not(${is('roll-mode', 'auto')})`]: '--face-rows:2',
  // CSS cannot count names, so a list gets half a row more than two seats need.
  '[players]': '--pig-seats:1',
  ':is([players*=","],[players*=";"])': '--pig-seats:2.5',
  [`:is([players*=","],[players*=";"])${isOn('coach')}`]: '--pig-seats:2',
  ...Object.fromEntries(
    [2, 3, 4, 5, 6, 7, 8, 9].map((seats) => [`[players="${seats}"]`, `--pig-seats:${seats}`]),
  ),
};

interface Box {
  heights: Height[];
  /** Declarations for the tag itself, by selector. */
  styles?: Record<string, string>;
}

export const BOXES: Record<Tag, Box> = {
  'pig-dice': {
    heights: [['', `calc(${GAME})`]],
    styles: { '': 'max-width:max(48em,768px);--coach:0;--face-rows:0', ...GAME_VARIABLES },
  },
  'pig-class': { heights: [['', em(610)]] },
  'pig-puzzle': {
    heights: [
      ['', em(356)],
      [isOn('daily'), em(419)],
    ],
    styles: { '': 'max-width:32em' },
  },
  'pig-figure': {
    heights: [
      ...figureHeights('', 358),
      ...figureHeights(is('show', 'dice'), 366),
      ...figureHeights(is('show', 'duel'), 290),
      ...figureHeights(is('show', 'policy'), 397, 0),
    ],
    styles: { '': 'margin-block:1em' },
  },
  'pig-lab': {
    heights: [
      ['', byWidth(ACTIVITIES.dice, LAB_TABS)],
      ...ACTIVITY_HEIGHTS,
      [is('level', 'young'), byWidth({ 620: 775, 621: 472, 1070: 652 })],
      [
        is('answers', 'predict'),
        byWidth({ 328: 672, 374: 640, 620: 612, 621: 446, 700: 452, 1000: 524 }),
      ],
      // With `resume`, a lesson begins by asking for a name.
      [
        `${is('answers', 'predict')}[resume]:not(${isOff('resume')})`,
        byWidth({ 328: 347, 374: 329, 700: 320 }),
      ],
    ],
  },
};

/** The style sheet for one tag. Its selectors have no weight, so any rule of the page's own wins. */
export function placeholderFor(tag: Tag): string {
  const { heights, styles = {} } = BOXES[tag];
  const waiting = (selector: string) =>
    `:where(${tag}:is(:not(:defined),[defer-hydration]):not([hidden])${selector})`;
  return [
    `${waiting('')}{display:block}`,
    `${waiting('')}::before{content:"";display:block;font-size:max(1em,16px)}`,
    // A figure's caption adds to its height. The other slots are drawn within the card.
    `${waiting('')}>[slot]:not([slot=caption]){display:none}`,
    ...Object.entries(styles).map(([selector, rules]) => `${waiting(selector)}{${rules}}`),
    ...heights.map(([selector, length]) => `${waiting(selector)}::before{padding-top:${length}}`),
  ].join('\n');
}
