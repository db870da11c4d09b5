import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';

const STATES = { 701: 'speaking', 702: 'said', 703: 'cut' };

const wordsOf = (ssml) =>
  ssml
    .replace(/<[^>]*>/g, '')
    .replace(/&apos;/g, "'")
    .replace(/\s+/g, ' ')
    .trim();

/**
 * Stands between a screen reader and Speech Dispatcher, and lists what passes: each message's `text`,
 * its `state`, and how many had been sent when it began. The reader's own log has only what it queued.
 */
export async function overhear(listenAt, dispatcherAt) {
  const messages = [];
  const server = createServer((reader) => {
    const dispatcher = connect(dispatcherAt);
    const unnumbered = [];
    let body;
    let event;
    for (const [from, to] of [
      [reader, dispatcher],
      [dispatcher, reader],
    ])
      from.on('error', () => to.destroy()).pipe(to);

    createInterface({ input: reader, crlfDelay: Infinity })
      .on('error', () => {})
      .on('line', (line) => {
        if (!body) {
          if (/^speak$/i.test(line)) body = [];
          else if (/^(char|key) /i.test(line)) unnumbered.push('');
        } else if (line === '.') {
          unnumbered.push(wordsOf(body.join(' ')));
          body = undefined;
        } else body.push(line);
      });

    // An event is three lines: the message's id, the client's, and its name.
    createInterface({ input: dispatcher, crlfDelay: Infinity })
      .on('error', () => {})
      .on('line', (line) => {
        const [, code, mark, rest] = /^(\d+)(.)(.*)/.exec(line) ?? [];
        if (code === '225' && mark === '-')
          messages.push({ id: rest, text: unnumbered.shift(), state: 'waiting' });
        if (!STATES[code]) return;
        event ??= rest;
        if (mark === '-') return;
        const message = messages.find(({ id }) => id === event);
        if (message) message.state = STATES[code];
        // On a busy machine a beginning can go unreported. The count at the end is no lower.
        if (message) message.sentByThen ??= messages.length;
        event = undefined;
      });
  });
  await once(server.listen(listenAt).unref(), 'listening');
  return messages;
}
