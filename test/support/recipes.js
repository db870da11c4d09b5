// What the manual and the builder tell people to paste.
import { readFileSync } from 'node:fs';
import { open } from './browser.js';

const codeIn = (name) =>
  /(?<=```html\n)[^]*?(?=```)/.exec(readFileSync(`docs/${name}.md`, 'utf8'))[0];

/** Each has its code, its kind and the tag that it draws. Their addresses are those of `site`, which serves demo/dist. */
export async function recipesFor(test, site) {
  const recipes = [
    ['start-blogger', 'lines'],
    ['languages', 'lines'],
    ['cdn', 'lines'],
    ['writing', 'lines', 'pig-figure'],
    ['reference', 'one tag'],
    ['embedding', 'iframe'],
  ].map(([name, kind, tag = 'pig-dice']) => ({
    name,
    kind,
    tag,
    code: codeIn(name).replace(/https:\/\/cdn\.example\/pig-dice\/[\d.]+\//g, ''),
  }));
  const page = await open(test, 'about:blank');
  const figures = ['dice', 'risk', 'stopping', 'turn', 'duel', 'policy'].map((show) => [
    'pig-figure',
    `&show=${show}`,
  ]);
  for (const [tag, settings = ''] of [
    ['pig-dice'],
    ['pig-class'],
    ['pig-lab'],
    ['pig-puzzle'],
    ...figures,
  ]) {
    const places = {
      lines: 'format=script',
      'one tag': `place=course&script-address=${tag}.js`,
      iframe: 'format=iframe',
    };
    for (const [kind, place] of Object.entries(places)) {
      if (kind !== 'iframe' && settings && !settings.includes('risk')) continue;
      await page.goto(site.url(`builder.html#design=k1&tag=${tag}${settings}&${place}`));
      await page.reload();
      const code = await page.getByLabel('Code', { exact: true }).inputValue();
      recipes.push({ name: `the builder's ${tag}${settings} as ${kind}`, kind, tag, code });
    }
  }
  return recipes;
}
