// Makes published files in a child process, so that the caller's own thread stays free.
import { fork } from 'node:child_process';
import { once } from 'node:events';

/** `make(name)` gives a file's content, or undefined if no such file is published. */
export function startBuilder({ isForSite = false } = {}) {
  const child = fork(new URL('./builder-process.js', import.meta.url), {
    serialization: 'advanced',
    execArgv: [],
    // The dev server sets this to "development", which would bundle Lit's debugging build.
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const replies = new Map();
  let lastId = 0;
  child.on('message', ({ id, ...reply }) => replies.get(id)(reply));
  const ended = once(child, 'exit').then(() => ({ error: 'The build process has ended.' }));

  return {
    async make(name) {
      const id = ++lastId;
      const replied = new Promise((resolve) => replies.set(id, resolve));
      if (child.connected) child.send({ id, name, isForSite });
      const { content, error } = await Promise.race([replied, ended]);
      replies.delete(id);
      if (error) throw new Error(`${name} could not be built. ${error}`);
      return content;
    },
    forget: () => void (child.connected && child.send({ forget: true })),
    stop: () => void child.kill(),
  };
}
