import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { senderOf, SmtpTransport } from '.';

test('the transport logs in with the user and password of its address', async () => {
  const logins = [];
  const smtp = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    onAuth({ username, password }, _session, done) {
      logins.push([username, password]);
      done(null, { user: username });
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const url = `smtp://club%40example.org:p%2Fss@127.0.0.1:${smtp.server.address().port}`;
  const transport = new SmtpTransport(url, senderOf('club@example.org'));
  try {
    await transport.check();
  } finally {
    transport.close();
    await new Promise((resolve) => smtp.close(resolve));
  }
  expect(logins).toEqual([['club@example.org', 'p/ss']]);
});
