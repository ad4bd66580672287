import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { freePort } from './ports';
import { locate } from './prerequisites';
import { Service } from './service';

/** Each is the text of a regexp table of access(5), and may be changed while Postfix runs. */
type Rules = Partial<Record<'helo' | 'sender' | 'recipient', string>>;

export interface PrivatePostfix {
  /** The value for SMTP_URL. */
  readonly url: string;
  readonly service: Service;
  setRules(rules: Rules): void;
  /** The mail that it has taken, in the form of its queue files. */
  queued(): string[];
}

/**
 * Prepares a Postfix on loopback, kept in `folder`, that reads none of the machine's settings. It takes mail for
 * example.org, and has no queue manager or delivery agent, so nothing leaves it. Only root can start it.
 */
export async function privatePostfix(folder: string): Promise<PrivatePostfix> {
  const defaultOf = (name: string): string =>
    execFileSync(locate('postfix'), ['-dh', name], { encoding: 'utf8' }).trim();
  const owner = Number(execFileSync('id', ['-u', defaultOf('mail_owner')], { encoding: 'utf8' }));
  const home = join(folder, 'postfix');
  for (const part of ['data', 'queue/pid', 'queue/private', 'queue/public', 'queue/incoming']) {
    fs.mkdirSync(join(home, part), { recursive: true });
    if (part !== 'queue/pid') fs.chownSync(join(home, part), owner, 0);
  }

  const port = await freePort();
  // Postfix waits for a file that has only just been written to settle.
  const write = (name: string, text: string): void => {
    fs.writeFileSync(join(home, name), `${text.replace(/^ +/gm, '')}\n`);
    fs.utimesSync(join(home, name), 1, 1);
  };
  const setRules = ({ helo = '', sender = '', recipient = '' }: Rules): void =>
    Object.entries({ helo, sender, recipient }).forEach(([name, text]) => write(name, text));
  setRules({});
  write('main.cf', mainSettings(home));
  write(
    'master.cf',
    `127.0.0.1:${port} inet n - n - - smtpd -o max_use=1
    cleanup unix n - n - 0 cleanup
    rewrite unix - - n - - trivial-rewrite
    proxymap unix - - n - - proxymap
    postlog unix-dgram n - n - 1 postlogd`,
  );

  const incoming = join(home, 'queue/incoming');
  return {
    url: `smtp://127.0.0.1:${port}`,
    service: new Service({
      name: 'Postfix',
      command: [join(defaultOf('daemon_directory'), 'master'), '-c', home, '-d'],
      logFile: join(folder, 'postfix.log'),
      ready: /daemon started/,
      littersIfKilled: true,
    }),
    setRules,
    queued: () => fs.readdirSync(incoming).map((file) => fs.readFileSync(join(incoming, file), 'utf8')),
  };
}

function mainSettings(home: string): string {
  return `compatibility_level = 3.6
    queue_directory = ${join(home, 'queue')}
    data_directory = ${join(home, 'data')}
    maillog_file = /dev/stdout
    myhostname = mail.example.net
    inet_interfaces = 127.0.0.1
    inet_protocols = ipv4
    mynetworks = 127.0.0.0/8
    mydestination =
    alias_maps =
    local_recipient_maps =
    relay_domains = example.org
    in_flow_delay = 0
    smtpd_peername_lookup = no
    smtpd_relay_restrictions = reject_unauth_destination
    smtpd_helo_restrictions = check_helo_access regexp:${join(home, 'helo')}
    smtpd_sender_restrictions = check_sender_access regexp:${join(home, 'sender')}
    smtpd_recipient_restrictions = check_recipient_access regexp:${join(home, 'recipient')}`;
}
