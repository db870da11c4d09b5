import { readFileSync, readdirSync } from 'node:fs';
import { expect } from 'chai';
import { foundIn } from '../../src/core/state/web-store.ts';
import { ELSEWHERE, IN_BROWSER } from '../../src/stored/index.ts';
import { meaningOf } from '../../src/stored/keys.ts';

const read = (path) => readFileSync(path, 'utf8');

/** Every key and text that a fixture has from a browser's storage. */
const stored = readdirSync('test/fixtures')
  .filter((name) => name.endsWith('.json'))
  .flatMap((name) => Object.entries(JSON.parse(read(`test/fixtures/${name}`))))
  .filter(([key, text]) => key.includes('pig-') && typeof text === 'string');

describe('the list of stored formats', () => {
  it('has every format that the source declares', async () => {
    const declaring = ['src', 'demo']
      .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path}`))
      .filter((path) => path.endsWith('.ts') && !path.includes('dist'))
      .filter((path) => /(stored|session)Format\(|kind: '\w+',\s+hasNames/.test(read(path)));
    const declared = [];
    for (const path of declaring) {
      expect(path).to.match(/^src\/(stored|core)\b/);
      const exported = Object.values(await import(`../../${path}`));
      declared.push(...exported.filter((one) => one.kind && one.read));
    }
    expect(declared).to.have.members([...IN_BROWSER, ...ELSEWHERE]);
  });

  it('reads every value of every fixture, and has a fixture for every format', () => {
    const found = stored.map(([key, text]) => {
      const { format, slot } = meaningOf(key, text);
      expect(foundIn(text, slot).value, key).to.be.an('object');
      return format;
    });
    expect([...new Set(found)]).to.have.members(IN_BROWSER);
  });

  it("leaves out other programs' keys", () => {
    for (const [key, text] of [
      ['theme', 'dark'],
      ['score', '{"version":1,"wins":3,"best":5,"user":"x"}'],
      ['shop:~basket', '{"version":1}'],
    ])
      expect(meaningOf(key, text)).to.equal(undefined);
  });
});
