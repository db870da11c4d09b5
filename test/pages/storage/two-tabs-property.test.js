// Two frames share storage as two tabs do, and see each other's writes at once, so a run can be repeated.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { html } from '../../support/browser.js';
import { serve } from '../../support/server.js';
import { openWithFaults } from '../../support/tabs.js';

const server = await serve('dist');

/** `act` does a little more work, and `facts` lists all the work that is shown. They run in the page. */
const SUBJECTS = {
  'the game': {
    url: 'embed.html?resume&players=2&roll-mode=manual&target=10000',
    act({ element, $ }, choice) {
      if (choice === 0) element.roll(5);
      else $(['[part~=hold]', '[data-face="4"]', '[data-face="6"]'][choice - 1]).click();
    },
    facts: ({ element }) =>
      element.session.log
        .split(';')
        .slice(0, -1)
        .map((entry, at) => `${at}: ${entry}`),
  },
  'the class game': {
    url: 'class.html?players=5&roll-mode=manual',
    act({ element, $, all }, choice) {
      if (choice === 0) element.roll(2);
      else if (choice === 1) $('[data-face="3"]').click();
      else all('[part=player]').slice(1).at(-1)?.click();
    },
    facts: ({ element: { state } }) => [
      ...Array.from({ length: state.roundTotal }, (_, total) => `past ${total}`),
      ...state.scores.flatMap((score, seat) => (score ? `${seat} sat on ${score}` : [])),
    ],
  },
  'the lesson': {
    url: 'lab.html?resume&answers=predict&activity=dice,risk,turn',
    /** Every tab is the same pupil's. */
    async enter({ $, drawn }) {
      if (!$('.start')) return;
      $('.start input').value = 'Ada';
      ($('.known button') ?? $('.start .primary')).click();
      await drawn();
    },
    async act({ $, all, drawn, type }, choice, mark) {
      all('[role=tab]')[choice].click();
      await drawn();
      const field = $('.name input') ?? $('.lesson textarea');
      if (field) return type(field, `${field.value} ${mark}`);
      $('.lesson [type=radio]')?.click();
      if ($('.is-open [type=range]')) type($('.is-open [type=range]'), mark % 10);
      await drawn();
      ($('.reveal') ?? $('.lesson .primary')).click();
    },
    async facts({ element, $, all, drawn }) {
      all('[role=tab]')[3].click();
      await drawn();
      const marks = (place, text) => (text?.match(/\d+/g) ?? []).map((mark) => `${place} ${mark}`);
      return element.report.activities
        .flatMap(({ name, conclusion, ...steps }) => [
          ...Object.entries(steps).flatMap(([step, value]) =>
            value ? `${name} ${step} ${value}` : [],
          ),
          ...marks(name, conclusion),
        ])
        .concat(marks('name', $('.name input').value));
    },
  },
  'the bot page': {
    url: 'bots.html',
    async act({ element, $, all, drawn, type }, choice, mark) {
      all('[role=tab]')[choice % 2].click();
      await drawn();
      if (choice % 2) {
        type($('textarea'), `// bot: mark${mark}\nconst bot = () => 'hold'`);
        return $('.row button').click();
      }
      $('.cm-content').focus();
      element.ownerDocument.execCommand('insertText', false, `mark${mark} `);
    },
    async facts({ element, all, drawn }) {
      let text = '';
      for (const tab of all('[role=tab]')) {
        tab.click();
        await drawn();
        text += element.shadowRoot.textContent;
      }
      return text.match(/mark\d+/g) ?? [];
    },
  },
};

/** Runs in the page. It gives what was shown as saved, and what of that a later visit lacked. */
async function playOut([url, source, steps]) {
  const { act, facts, enter } = (0, eval)(source);
  localStorage.clear();
  document.body.replaceChildren();
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  async function visit() {
    const frame = Object.assign(document.createElement('iframe'), {
      src: url,
      width: 600,
      height: 600,
    });
    await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
    await drawn();
    const view = frame.contentWindow;
    const element = view.document.querySelector('main > :last-child:not(noscript), bot-workbench');
    const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
    const type = (field, value) =>
      Object.assign(field, { value }).dispatchEvent(new view.Event('input', { bubbles: true }));
    return { frame, view, element, all, type, drawn, $: (selector) => all(selector)[0] };
  }

  const tabs = [await visit(), await visit()];
  const saved = new Set();
  const lost = [];
  for (const [mark, { tab, kind, choice }] of [...steps, { tab: 0, kind: 'reload' }].entries()) {
    if (kind === 'reload') {
      tabs[tab].frame.remove();
      tabs[tab] = await visit();
      await enter?.(tabs[tab]);
      const shown = await facts(tabs[tab]);
      lost.push(...[...saved].filter((fact) => !shown.includes(fact)));
    } else if (kind === 'act') {
      await enter?.(tabs[tab]);
      await act(tabs[tab], choice, mark);
      await drawn();
      const shown = await facts(tabs[tab]);
      if (!tabs[tab].$('[part=unsaved]')) for (const fact of shown) saved.add(fact);
    } else {
      tabs[tab].view[kind] = !tabs[tab].view[kind];
    }
  }
  return { saved: saved.size, lost };
}

const step = fc.record({
  tab: fc.nat(1),
  kind: fc.constantFrom(...Array(12).fill('act'), 'deaf', 'deaf', 'deaf', 'full', 'full', 'reload'),
  choice: fc.nat(3),
});

for (const [name, { url, act, facts, enter = '' }] of Object.entries(SUBJECTS)) {
  it(`${name} loses nothing that was shown as saved, through two tabs, reloads and failing writes`, async (t) => {
    const page = await openWithFaults(t, server.add(html('<body>')));
    const source = `({ ${act}, ${facts.toString().replace(/^\(/, 'facts: (')}, ${enter} })`;
    let saved = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 40 }), async (steps) => {
        const outcome = await page.evaluate(playOut, [server.url(url), source, steps]);
        saved += outcome.saved;
        assert.deepEqual(outcome.lost, []);
      }),
      { seed: 1945, numRuns: Number(process.env.PIG_RUNS ?? 6), endOnFailure: true },
    );
    assert.ok(saved > 20, `only ${saved} facts were saved`);
  });
}
