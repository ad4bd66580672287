import { pino } from 'pino';
import { Signals } from '.';

test('signals that cannot be sent are logged, once for each outage', async () => {
  const lines = [];
  const outcomes = ['down', 'down', 'up', 'down', 'up'];
  let done;
  const finished = new Promise((resolve) => (done = resolve));
  const channel = {
    listen: async () => {},
    async send() {
      const outcome = outcomes.shift();
      if (outcomes.length > 0) signals.send('log/league');
      else done();
      if (outcome === 'down') throw new Error('No connection');
    },
  };
  const signals = await Signals.open(channel, pino({}, { write: (line) => lines.push(JSON.parse(line)) }));
  signals.send('log/league');
  await finished;
  expect(lines.map(({ err }) => err.message)).toEqual(['No connection', 'No connection']);
});
