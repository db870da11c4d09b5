// The least that tells one player from another. A real site has accounts of its own.
import { randomBytes, randomUUID, scryptSync, timingSafeEqual } from 'node:crypto';
import { createTable } from './table.js';

const MOST_ACCOUNTS = 10_000;
const byName = new Map();
const byToken = new Map();

/** Returns the account, which is made at the first sign-in, or else a sentence that refuses. */
export function signIn(typed, password) {
  const name = String(typed ?? '').trim();
  if (!name || name.length > 40 || !password)
    return 'Give a name of up to 40 letters, and a password.';
  const key = name.normalize().toLowerCase();
  if (!byName.has(key) && byName.size === MOST_ACCOUNTS) return 'The leaderboard is full.';
  const known = byName.get(key);
  const salt = known?.salt ?? randomBytes(16);
  const hash = scryptSync(String(password), salt, 32);
  if (known) return timingSafeEqual(hash, known.hash) ? known : 'That name has another password.';
  const account = { name, salt, hash, token: randomUUID(), table: createTable() };
  byName.set(key, account);
  byToken.set(account.token, account);
  return account;
}

export const accountWith = (token) => byToken.get(token);

/** The ten who are furthest ahead. Counting losses means that a new account is no fresh start at the top. */
export const leaders = () =>
  [...byName.values()]
    .map(({ name, table }) => ({ name, ...table.results }))
    .filter(({ wins, losses }) => wins + losses)
    .sort((a, b) => b.wins - b.losses - (a.wins - a.losses))
    .slice(0, 10);
