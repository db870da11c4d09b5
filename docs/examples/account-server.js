export const newUser = () => ({ record: { wins: 0, best: 0 }, revision: 0, counted: [] });

/** Answers a POST to /api/pig. It changes `user`, which your server then stores. */
export function answer(user, { page, changes, session, revision }) {
  const { record } = user;
  // Wins are counted here, so that two devices add up. An id stops a retry from counting twice.
  for (const { id, isWin } of changes.filter(({ id }) => !user.counted.includes(id))) {
    user.counted = [...user.counted.slice(-99), id];
    record.wins = isWin ? record.wins + 1 : 0;
    record.best = Math.max(record.best, record.wins);
  }
  // A page is behind only if another has saved since. Its own last reply may just have been lost.
  const isBehind = revision !== user.revision && page !== user.page;
  if (isBehind) return { record, revision: user.revision, session: user.session };
  if (session) Object.assign(user, { session, page, revision: user.revision + 1 });
  return { record, revision: user.revision };
}
