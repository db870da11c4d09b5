import { spawn } from 'node:child_process';

/** Starts a server in Node on any free port. It gives the address that it prints, and its `stop`. */
export async function startServer(args, { cwd, env } = {}) {
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, PORT: '0', NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url = await new Promise((resolve, reject) => {
    child.on('exit', (code) => reject(new Error(`${args} ended with code ${code}.`)));
    child.stdout.on('data', (text) => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(text) ?? [];
      if (address) resolve(`${address}/`);
    });
  });
  return { url, stop: () => void child.kill() };
}
