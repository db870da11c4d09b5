import { expect } from '@open-wc/testing';
import '../../../src/pig-figure.ts';
import '../../../src/locales/ar/lab.ts';
import { all, mount, part, press, shown, textOf, until } from '../../support/element.js';

const readingOf = async (figure) => (await until(() => figure.reading), figure.reading);
const read = async (attributes) => readingOf(await mount('pig-figure', attributes));

function slide(figure, value) {
  const [slider] = all(figure, '[type=range]');
  slider.value = value;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

describe('<pig-figure>', () => {
  for (const [attributes, expected] of [
    [{}, { gain: 20 / 6, loss: 10 / 6 }],
    [{ show: 'stopping' }, { mean: 8.1418 }],
    [
      { show: 'Turn', strategy: 'Hold at 20' },
      { mean: 8.1418, nothing: 0.6245 },
    ],
    [
      { show: 'turn', strategy: 'hold-after-2-rolls' },
      { mean: (8 * 25) / 36, nothing: 11 / 36 },
    ],
    [{ show: 'duel' }, { first: 0.5435, second: 0.4801 }],
    [
      { show: 'duel', strategy: 'optimal', rival: 'optimal' },
      { first: 0.5306, second: 0.4694 },
    ],
    [{ show: 'policy' }, { winChance: 0.5306, holdAt: 21 }],
    [{ variant: 'piglet' }, { gain: 0.5, loss: 0 }],
  ]) {
    it(`reads ${JSON.stringify(attributes)} exactly, with a sentence and a table`, async () => {
      const figure = await mount('pig-figure', attributes);
      const reading = await readingOf(figure);
      expect(reading).to.have.keys(Object.keys(expected));
      for (const [name, value] of Object.entries(expected))
        expect(reading[name]).to.be.closeTo(value, 6e-4);
      expect(textOf(all(figure, '.unseen p')[0])).to.match(/\d.*\.$/);
      expect(all(figure, 'tbody tr').length).to.be.within(2, 51);
    });
  }

  for (const show of ['dice', 'risk', 'stopping', 'turn', 'duel', 'policy']) {
    for (const width of [680, 300]) {
      it(`${show} has its height before its numbers, at ${width} px`, async () => {
        const figure = await mount('pig-figure', {
          show,
          style: `width:${width}px;font:22px serif`,
        });
        const before = [figure.reading, figure.offsetHeight];
        await readingOf(figure);
        expect(before).to.eql([null, figure.offsetHeight]);
        expect(figure.scrollWidth).to.equal(width);
        if (width === 680) expect(figure.offsetHeight).to.be.at.most(480);
      });
    }
  }

  it("rewrites its attribute at a reader's change, and fires each new reading once", async () => {
    const figure = await mount('pig-figure');
    const heard = [];
    figure.addEventListener('figure-change', ({ detail }) => heard.push(6 * detail.loss));
    await readingOf(figure);
    slide(figure, 30);
    expect([figure.getAttribute('turn-total'), figure.reading]).to.eql(['30', null]);
    await figure.updateComplete;
    figure.controls = false;
    await figure.updateComplete;
    figure.turnTotal = 6;
    await figure.updateComplete;
    expect([heard, all(figure, 'input, button')]).to.eql([[10, 30, 6], []]);
  });

  it('piles up rolls, the same for one seed whether pressed or preset', async () => {
    const figure = await mount('pig-figure', { show: 'dice', seed: 'post' });
    await readingOf(figure);
    for (const name of ['Roll 10', 'Roll 1,000']) await press(figure, name);
    expect(figure.reading).to.eql(await read({ show: 'dice', seed: 'post', rolls: 1010 }));
    expect(figure.reading.counts.reduce((a, b) => a + b)).to.equal(1010);
    await press(figure, 'Start again');
    expect(figure.reading).to.eql({ rolls: 0, counts: [0, 0, 0, 0, 0, 0] });
  });

  it('moves over the map by the keyboard', async () => {
    const figure = await mount('pig-figure', { show: 'policy', scores: '10; 95' });
    await readingOf(figure);
    all(figure, '.map')[0].dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    expect([figure.getAttribute('scores'), (await readingOf(figure)).holdAt]).to.eql([
      '11, 95',
      null,
    ]);
  });

  it("names a bad attribute, and the solver's limit", async () => {
    const figure = await mount('pig-figure', { show: 'pie' });
    expect(await shown(figure, 'notice')).to.contain('show="pie" cannot be used');
    await readingOf(figure);
    Object.assign(figure, { show: 'duel', target: 600 });
    expect(await shown(figure, 'notice')).to.match(/1 to 500.*solver's limit/);
    expect([figure.reading, part(figure, 'chart').children.length]).to.eql([null, 0]);
  });

  it('works out its reading off screen, and again after it is moved', async () => {
    const figure = await mount('pig-figure', { show: 'duel', style: 'margin-top:5000px' });
    await readingOf(figure);
    figure.rival = 'keep-pace';
    document.body.prepend(figure);
    expect((await readingOf(figure)).first).to.be.below(0.5435);
  });

  it('takes a background, with text that reads on it or that the page sets', async () => {
    const colours = async (style) => {
      const { backgroundColor, color } = getComputedStyle(
        all(await mount('pig-figure', { style }), '.card')[0],
      );
      return [backgroundColor, color];
    };
    const [paper, ink] = await colours('color:rgb(1,2,3);--pig-background:rgb(9,9,9)');
    expect([paper, ink === 'rgb(1, 2, 3)']).to.eql(['rgb(9, 9, 9)', false]);
    expect(await colours('--pig-text:rgb(4,5,6)')).to.eql(['rgba(0, 0, 0, 0)', 'rgb(4, 5, 6)']);
  });

  it("takes the page's colours and language", async () => {
    const figure = await mount('pig-figure', {
      lang: 'ar',
      show: 'stopping',
      style: 'color:rgb(1,2,3);--pig-series-1:rgb(4,5,6)',
    });
    await readingOf(figure);
    const styles = [all(figure, 'dd')[0], all(figure, 'path.blue')[0]].map(
      (node) => getComputedStyle(node).color,
    );
    expect(styles).to.eql(['rgb(1, 2, 3)', 'rgb(4, 5, 6)']);
    expect(textOf(figure.shadowRoot)).not.to.match(/[a-z]{4}/i);
  });
});
