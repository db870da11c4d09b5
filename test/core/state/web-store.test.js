import { expect } from 'chai';
import { ClearGuard } from '../../../src/core/state/clear-guard.ts';
import { WebStore } from '../../../src/core/state/web-store.ts';

function newStorage(entries = {}) {
  const texts = new Map(Object.entries(entries));
  return {
    texts,
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
    key: (at) => [...texts.keys()][at] ?? null,
  };
}

describe('a damaged value', () => {
  const format = { name: 'code', version: 1, read: ({ code }) => code && { code } };
  const slot = { format, storageKey: 'a' };

  it('is added to the earlier copies, even if those are damaged too', () => {
    const storage = newStorage({ 'a:~damaged:code': '{"vers' });
    const store = new WebStore(() => storage);
    for (const text of ['{"one', '{"two', '{"two']) {
      storage.setItem('a:~code', text);
      expect(store.save(slot, { code: 'new' })).to.equal(true);
    }
    expect(JSON.parse(storage.getItem('a:~damaged:code')).texts).to.eql([
      '{"vers',
      '{"one',
      '{"two',
    ]);
  });

  it('stays where it is if there is no room for its copy', () => {
    const storage = newStorage({ 'a:~code': '{"one' });
    const setItem = (key, text) => {
      if (!storage.texts.has(key)) throw new Error('full');
      storage.setItem(key, text);
    };
    const full = { ...storage, setItem };
    expect(new WebStore(() => full).save(slot, { code: 'new' })).to.equal(false);
    expect([...storage.texts]).to.eql([['a:~code', '{"one']]);
  });
});

describe('a tab that hears of changes late', () => {
  const CLEAR = { key: null, newValue: null };

  function storedAfter(...changes) {
    const [backup, storage] = [new ClearGuard(), newStorage()];
    backup.remember('game', 'first');
    for (const change of changes) backup.follow(change, storage);
    return storage.getItem('game');
  }

  it('restores the latest text', () => {
    expect(storedAfter({ key: 'game', newValue: 'second' }, CLEAR)).to.equal('second');
  });

  it('leaves out what was removed before or after the clear', () => {
    const removal = { key: 'game', newValue: null };
    expect([storedAfter(removal, CLEAR), storedAfter(CLEAR, removal)]).to.eql([null, null]);
  });
});
