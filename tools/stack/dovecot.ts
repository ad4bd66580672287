import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { freePort } from './ports';
import { locate } from './prerequisites';
import { Service } from './service';

export interface PrivateDovecot {
  /** The IMAP_URL of its one mailbox. */
  readonly url: string;
  readonly service: Service;
  /** Puts a mail in the inbox or the spam folder, as a delivery agent does. It works while Dovecot is down. */
  deliver(source: Buffer, arrivedAt: number, folder?: 'INBOX' | 'Junk'): void;
  /** The text of each mail that the inbox holds. */
  inbox(): string[];
  /** Keeps Dovecot from opening the mail that the inbox now holds, or lets it again. */
  setReadable(readable: boolean): void;
}

/** Prepares a Dovecot on loopback, kept in `folder`, that reads none of the machine's settings. It is not started. */
export async function privateDovecot(folder: string): Promise<PrivateDovecot> {
  const program = locate('dovecot');
  const home = join(folder, 'dovecot');
  const maildir = join(home, 'mail');
  const owner = mailOwner();
  const places = { INBOX: maildir, Junk: join(maildir, '.Junk') };
  for (const place of Object.values(places)) {
    for (const part of ['', 'cur', 'new', 'tmp']) {
      fs.mkdirSync(join(place, part), { recursive: true });
      fs.chownSync(join(place, part), owner.uid, owner.gid);
    }
  }

  const port = await freePort();
  const password = randomBytes(16).toString('hex');
  const version = execFileSync(program, ['--version'], { encoding: 'utf8' });
  const storage = version.startsWith('2.3') ? storageFor23 : storageFor24;
  const config = join(home, 'dovecot.conf');
  fs.writeFileSync(config, storage(maildir, password) + commonSettings(home, port, owner), { mode: 0o600 });

  const files = (): string[] =>
    ['cur', 'new'].flatMap((part) =>
      fs.readdirSync(join(maildir, part)).map((file) => join(maildir, part, file)),
    );
  let delivered = 0;
  return {
    url: `imap://league:${password}@127.0.0.1:${port}`,
    service: new Service({
      name: 'Dovecot',
      command: [program, '-F', '-c', config],
      logFile: join(folder, 'dovecot.log'),
      ready: /starting up for imap/,
    }),
    deliver(source, arrivedAt, name = 'INBOX') {
      // Dovecot numbers new mail in the order of these names, and takes a file's time for its arrival.
      const file = `${1_000_000_000 + ++delivered}.throwdown`;
      const draft = join(places[name], 'tmp', file);
      fs.writeFileSync(draft, source);
      fs.chownSync(draft, owner.uid, owner.gid);
      fs.utimesSync(draft, new Date(arrivedAt), new Date(arrivedAt));
      fs.renameSync(draft, join(places[name], 'new', file));
    },
    inbox: () => files().map((file) => fs.readFileSync(file, 'utf8')),
    setReadable: (readable) => files().forEach((file) => fs.chmodSync(file, readable ? 0o600 : 0)),
  };
}

interface Owner {
  readonly user: string;
  readonly group: string;
  readonly uid: number;
  readonly gid: number;
}

/** Dovecot keeps no mail as root. */
function mailOwner(): Owner {
  const who = process.getuid?.() === 0 ? ['nobody'] : [];
  const id = (flag: string): string => execFileSync('id', [flag, ...who], { encoding: 'utf8' }).trim();
  return { user: id('-un'), group: id('-gn'), uid: Number(id('-u')), gid: Number(id('-g')) };
}

function storageFor23(maildir: string, password: string): string {
  return `
    disable_plaintext_auth = no
    mail_location = maildir:${maildir}
    passdb {
      driver = static
      args = password=${password}
    }`;
}

function storageFor24(maildir: string, password: string): string {
  return `dovecot_config_version = 2.4.0
    dovecot_storage_version = 2.4.0
    auth_allow_cleartext = yes
    mail_driver = maildir
    mail_path = ${maildir}
    passdb static {
      password = ${password}
    }`;
}

function commonSettings(home: string, port: number, { user, group, uid, gid }: Owner): string {
  return `
    base_dir = ${join(home, 'run')}
    state_dir = ${join(home, 'state')}
    log_path = /dev/stderr
    protocols = imap
    listen = 127.0.0.1
    ssl = no
    auth_failure_delay = 0
    default_login_user = ${user}
    default_internal_user = ${user}
    default_internal_group = ${group}
    mail_uid = ${uid}
    mail_gid = ${gid}
    first_valid_uid = 1
    namespace inbox {
      inbox = yes
      mailbox Junk {
        special_use = \\Junk
      }
    }
    service anvil {
      chroot =
    }
    service imap-login {
      chroot =
      inet_listener imap {
        port = ${port}
      }
    }
`;
}
