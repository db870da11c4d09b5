import { expect } from 'chai';

import { WebStore } from '../../../src/core/state/web-store.ts';
import { allOrNothing } from '../../../src/core/state/whole-store.ts';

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

describe('changes that are all or nothing', () => {
  const format = { name: 'code', version: 1, read: (stored) => stored };

  it('leave every key as it was when the last one does not fit', () => {
    const before = { 'a:~code': '{"version":1,"code":"old"}', 'gone:~code': '{"version":1}' };
    const storage = newStorage(before);
    const setItem = (key, text) => {
      if (text.length > 50) throw new Error('full');
      storage.setItem(key, text);
    };
    const full = { ...storage, setItem };
    const result = allOrNothing(new WebStore(() => full), (copy) => {
      copy.clear({ format, storageKey: 'gone' });
      copy.save({ format, storageKey: 'a' }, { code: 'new' });
      copy.save({ format, storageKey: 'b' }, { code: 'new' });
      return copy.save({ format, storageKey: 'c' }, { code: 'long'.repeat(20) });
    });
    expect([result, Object.fromEntries(storage.texts)]).to.eql([undefined, before]);
  });
});
