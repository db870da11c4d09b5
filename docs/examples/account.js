/** Puts the signed-in user's game into `box`. It returns the function to call at sign-out. */
export function showUsersGame(box) {
  // With an empty key nothing is stored here, so the next user of this computer finds nothing.
  const game = Object.assign(document.createElement('pig-dice'), { storageKey: '', paused: true });
  box.replaceChildren(game);
  const page = crypto.randomUUID();
  const signedIn = new AbortController();
  const { signal } = signedIn;
  /** The wins and resets that the server has not confirmed. */
  let changes = [];
  /** The server's revision of the game, and the text of the session that it has. */
  let saved = {};
  let queue = Promise.resolve();

  async function exchange() {
    const text = JSON.stringify(game.session);
    const session = text === saved.text ? undefined : game.session;
    const sent = [...changes];
    const body = JSON.stringify({ page, changes: sent, session, revision: saved.revision });
    const reply = await (await fetch('/api/pig', { method: 'POST', body, signal })).json();
    changes = changes.slice(sent.length);
    saved = { revision: reply.revision, text };
    if (!changes.length) game.record = reply.record;
    // The server sends a session only if it has a later one than this page has seen.
    if (reply.session) {
      game.session = reply.session;
      saved.text = JSON.stringify(game.session);
    }
    game.paused = false;
  }

  function sync() {
    if (!signal.aborted) queue = queue.then(exchange).catch(() => void setTimeout(sync, 3000));
  }

  game.addEventListener('record-change', ({ detail }) =>
    changes.push({ id: crypto.randomUUID(), isWin: detail.wins > 0 }),
  );
  game.addEventListener('state-change', sync);
  addEventListener('focus', sync, { signal });
  sync();

  return async () => {
    game.remove();
    await queue;
    signedIn.abort();
  };
}
