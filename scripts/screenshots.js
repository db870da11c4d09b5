// Takes the manual's pictures from the built site. The dice are loaded, so each run gives the same ones.
import { preview } from 'vite';
import { launchChromium } from './chromium.js';

const server = await preview({ logLevel: 'silent', preview: { port: 0 } });
const [site] = server.resolvedUrls.local;
const browser = await launchChromium();

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function roll(page, tag, faces) {
  for (const face of faces) {
    await page.evaluate((face) => (Math.random = () => (face - 0.5) / 6), face);
    await page.locator(`${tag} [part~=roll]`).click();
  }
}

const bot = (name, total) =>
  `// bot: ${name}\nfunction bot({ turnTotal }) { return turnTotal < ${total} ? 'roll' : 'hold'; }`;

const CLASS_SHEET = [
  'Number\tName\tGroup',
  '1\tBadger\tRed',
  '2\tFox\tBlue',
  '3\tOtter\tRed',
  '4\tOwl\tBlue',
];

/** Shrinks a page of A4 to the window. */
async function asPrinted(page) {
  await page.emulateMedia({ media: 'print' });
  await page.addStyleTag({ content: 'html { width: 700px; padding: 47px; zoom: 0.264 }' });
}

/** Each picture has its page, its window's size, and the steps that lead to it. */
const PICTURES = {
  game: ['embed.html?menu', 560, 480, (page) => roll(page, 'pig-dice', [6, 4, 5, 3, 5])],
  play: ['index.html', 1040, 680, (page) => roll(page, 'pig-dice', [6, 4, 5])],
  builder: ['builder.html', 1040, 900],
  lab: [
    'lab.html?answers=predict&activity=risk',
    860,
    520,
    (page) => page.getByRole('slider').press('ArrowRight'),
  ],
  'class-list': [
    'class.html',
    1000,
    600,
    async (page) => {
      await page.locator('textarea').fill(CLASS_SHEET.join('\n'));
      await press(page, 'Next');
    },
  ],
  'class-game': [
    'class.html',
    1000,
    600,
    async (page) => {
      await press(page, 'Try an example class');
      await roll(page, 'pig-class', [5, 6, 4]);
      for (const name of [/Fox/, /Owl/, /Bee/]) await page.getByRole('button', { name }).click();
    },
  ],
  summary: [
    'summary.html',
    1040,
    900,
    async (page) => {
      await press(page, 'Show an example class');
      await page.getByText('What to teach next').waitFor();
    },
  ],
  bots: [
    'bots.html',
    1100,
    760,
    async (page) => {
      await press(page, 'Score');
      await page.getByText('What to change').first().waitFor();
    },
  ],
  grading: [
    'bots.html',
    1100,
    860,
    async (page) => {
      await page.getByRole('tab', { name: 'Grade' }).click();
      await page.getByText('Or paste code').click();
      await page
        .getByLabel('Code, with a line')
        .fill([bot('Badger', 20), bot('Fox', 25), bot('Otter', 'limit')].join('\n'));
      await press(page, 'Add');
      await page
        .locator('[type=file]')
        .setInputFiles({ name: 'Stoat.pdf', mimeType: 'application/pdf', buffer: Buffer.from('') });
      await press(page, 'Grade the class');
      await page.getByText('With a grade: 3').waitFor();
    },
  ],
  dive: [
    'dive.html',
    520,
    484,
    async (page) => {
      await page.evaluate(() => (Math.random = () => 0.7));
      await press(page, 'Dive deeper');
    },
  ],
  ...Object.fromEntries(
    ['lesson', 'young', 'bots'].map((name) => [
      `sheet-${name}`,
      [`docs/sheet-${name}-en.html`, 210, 297, asPrinted],
    ]),
  ),
  sunset: [
    'sunset.html',
    520,
    484,
    async (page) => {
      await page.evaluate(() => (Math.random = () => 0.7));
      await press(page, 'Roll');
    },
  ],
};

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(PICTURES)) {
  const [path, width, height, prepare] = PICTURES[name];
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
  });
  await page.route(/(dive|sunset)\.html/, (route) =>
    route.fulfill({ path: `docs/examples/${path}` }),
  );
  await page.goto(site + path);
  await prepare?.(page);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
  await page.close();
}
await browser.close();
await server.close();
