// Stand-ins on loopback, which answer as servers do that we cannot run.
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { diagnoseMail, Mailbox, senderOf, SmtpTransport } from '.';

const cleanUps: (() => unknown)[] = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

/** With no greeting, it never says anything. */
async function serve(greeting: string | null, answer: (line: string) => string = () => ''): Promise<string> {
  const server = createServer((socket: Socket) => {
    cleanUps.push(() => socket.destroy());
    socket.on('error', () => undefined);
    if (greeting === null) return;
    socket.write(`${greeting}\r\n`);
    createInterface(socket)
      .on('line', (line) => socket.write(`${answer(line)}\r\n`))
      .on('error', () => undefined);
  });
  cleanUps.push(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `club:secret@127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const MAIL = {
  to: { name: 'Ann', address: 'ann.sender@example.org' },
  subject: 'Round 1',
  text: 'Text',
  html: '',
  id: 'id',
  isAnswer: false,
  unsubscribeUrl: null,
};

async function smtp(answers: Record<string, string>, publicUrl?: string) {
  const heard: string[] = [];
  const usual = { EHLO: '250-hello\r\n250 AUTH PLAIN', AUTH: '235 Welcome', ...answers };
  const at = await serve('220 ready', (line) => (heard.push(line), usual[line.slice(0, 4)] ?? '250 Fine'));
  const transport = new SmtpTransport(`smtp://${at}`, senderOf('club@example.org'), publicUrl);
  cleanUps.unshift(() => transport.close());
  return { transport, heard };
}

test.each([
  ['550 5.1.1 <ann.sender@example.org>: Recipient address rejected: User unknown', 'a bounce'],
  ['550 5.1.10 RESOLVER.ADR.RecipientNotFound', 'a bounce'],
  ['550-5.2.1 The account that you tried to reach\r\n550 5.2.1 is inactive', 'a bounce'],
  ['550 Unrouteable address', 'a bounce'],
  ['550 No such user here', 'a bounce'],
  ['552 5.2.2 Mailbox full', 'theirs for now'],
  ['450 4.2.0 Greylisted', 'theirs for now'],
  ['450 4.1.8 <club@example.org>: Sender address rejected: Domain not found', 'ours'],
  ['550 5.1.0 <club@example.org>: Sender address rejected: User unknown', 'ours'],
  ['550 Sender verify failed: unrouteable address', 'ours'],
  ['550 relay not permitted', 'ours'],
  ['530 5.7.0 Authentication required', 'ours'],
  ['550 5.4.5 Daily sending quota exceeded', 'ours'],
  ['550 No', 'ours'],
])('RCPT TO answered by %j is %s', async (answer, meaning) => {
  const sent = await (await smtp({ RCPT: answer })).transport.send(MAIL);
  expect(sent.ok).toBe(false);
  expect(sent.final ? 'a bounce' : sent.failure ? 'ours' : 'theirs for now').toBe(meaning);
  expect(sent.cause).toContain(answer.slice(0, 3));
  expect(sent.cause).not.toContain('@');
});

test.each([
  ['https://rps.example.net', 'rps.example.net'],
  ['http://192.168.1.5:3000', 'example.org'],
  ['http://pi.local', 'example.org'],
  [undefined, 'example.org'],
])('a site at %s greets as %s', async (publicUrl, name) => {
  const { transport, heard } = await smtp({}, publicUrl);
  await transport.check();
  expect(heard[0]).toBe(`EHLO ${name}`);
});

test.each([
  ['535 5.7.8 Authentication failed', 'LOGIN', 'password was refused'],
  ['535 5.7.139 Authentication unsuccessful, basic authentication is disabled', 'LOGIN', 'only OAuth'],
  ['534 5.7.9 Application-specific password required', 'LOGIN', 'app password'],
  ['454 4.7.0 Temporary authentication failure', 'CONNECTION', '454 4.7.0'],
])(
  'AUTH answered by %j is explained, and not repeated for each waiting mail',
  async (answer, kind, words) => {
    const { transport, heard } = await smtp({ AUTH: answer });
    const all = await Promise.all(Array.from({ length: 12 }, () => transport.send(MAIL)));
    const failure = { kind, message: expect.stringContaining(words) };
    expect(all).toEqual(all.map(() => expect.objectContaining({ final: false, failure })));
    if (kind === 'LOGIN')
      expect(heard.filter((line) => line.startsWith('AUTH')).length).toBeLessThanOrEqual(4);
  },
);

async function imap(capabilities: string, answer: (command: string) => string | undefined): Promise<string> {
  const listed = `CAPABILITY IMAP4rev1 ${capabilities}`.trim();
  const at = await serve(`* OK [${listed}] ready`, (line) => {
    const [tag, ...words] = line.split(' ');
    const command = words.join(' ');
    const usual = { CAPABILITY: `* ${listed}\r\n`, SELECT: '* 1 EXISTS\r\n* OK [UIDVALIDITY 7] ok\r\n' };
    return (answer(command) ?? `${usual[words[0]] ?? ''}TAG OK done`).replace('TAG', tag);
  });
  return `imap://${at}`;
}

test('a mailbox that can take no password is not said to have refused this one', async () => {
  const oauthOnly = await imap('AUTH=XOAUTH2 LOGINDISABLED', () => undefined);
  expect(diagnoseMail(await Mailbox.open(oauthOnly).catch((error) => error), oauthOnly)).toEqual({
    kind: 'LOGIN',
    message: expect.stringContaining('The server takes no password'),
  });
  const refusing = await imap('', (command) =>
    command.startsWith('LOGIN') ? 'TAG NO LOGIN failed.' : undefined,
  );
  const refusal = await Mailbox.open(refusing).catch((error) => error);
  expect(diagnoseMail(refusal, refusing).message).toContain('password was refused');
  expect(diagnoseMail(refusal, 'imaps://outlook.office365.com').message).toContain('only OAuth');
});

test.each([
  ['NIL', '* 1 FETCH (UID 5 BODY[]<0> NIL)\r\nTAG OK done', '* SEARCH 5', 'The server answered NIL.'],
  ['nothing', 'TAG OK done', '* SEARCH 5', 'The server answered NIL.'],
  ['NO', 'TAG NO [SERVERBUG] Sorry', '* SEARCH 5', expect.stringContaining('The server answered NO')],
  ['NIL, having removed it', '* 1 FETCH (UID 5 BODY[]<0> NIL)\r\nTAG OK done', '* SEARCH', null],
])('a mail for which the server gives %s', async (_, body, found, outcome) => {
  const url = await imap('', (command) => {
    if (command.includes('BODY.PEEK')) return body;
    if (command.includes('SEARCH')) return `${found}\r\nTAG OK done`;
    if (command.includes('FETCH'))
      return '* 1 FETCH (UID 5 RFC822.SIZE 99 INTERNALDATE "01-Mar-2027 09:00:00 +0000")\r\nTAG OK done';
  });
  const mailbox = await Mailbox.open(url);
  const fetched = await mailbox
    .fetch({ folder: 'INBOX', validity: '7', uid: 5 }, 1000)
    .catch((error) => diagnoseMail(error, url).message);
  await mailbox.close();
  expect(fetched).toEqual(outcome);
});

test('servers that stay silent are given up', async () => {
  const at = await serve(null);
  const transport = new SmtpTransport(`smtp://${at}`, senderOf('club@example.org'));
  const errors = await Promise.all(
    [transport.check(), Mailbox.open(`imap://${at}`)].map((each) => each.catch((error) => error)),
  );
  transport.close();
  expect(errors.map((error) => diagnoseMail(error, `smtp://${at}`).kind)).toEqual(['SILENCE', 'SILENCE']);
}, 60_000);
