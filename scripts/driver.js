import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a WebDriver server on loopback, for as long as this process runs, and gives its port. */
export async function startDriver(command, ...args) {
  const port = await freePort();
  const driver = spawn(command, [`--port=${port}`, '--host=127.0.0.1', ...args], {
    stdio: 'ignore',
  });
  process.on('exit', () => driver.kill());
  await once(driver, 'spawn');
  while (!(await fetch(`http://127.0.0.1:${port}/status`).catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`${command} did not start.`);
    await sleep(100);
  }
  driver.unref();
  return port;
}
