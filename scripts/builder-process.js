// The child process that scripts/builder.js starts. It answers each request with one message.
import { OUTPUTS, forgetAll, make } from './outputs.js';

process.on('message', async ({ id, name, forget }) => {
  if (forget) return forgetAll();
  try {
    process.send({ id, content: Object.hasOwn(OUTPUTS, name) ? await make(name) : undefined });
  } catch (error) {
    process.send({ id, error: error.message });
  }
});

// A parent that is killed cannot stop this process, but its end closes the channel.
process.on('disconnect', () => process.exit());
