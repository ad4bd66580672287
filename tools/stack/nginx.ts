import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Certificate, selfSigned } from './certificate';
import { inCheckout } from './checkout';
import { freePort } from './ports';
import { locate } from './prerequisites';
import { Service } from './service';

export interface PrivateNginx {
  /** The PUBLIC_URL of the site behind it. */
  readonly url: string;
  readonly certificate: Certificate;
  readonly service: Service;
}

/** Prepares infra/nginx.conf on loopback, with only its ports and its certificate changed. It is not started. */
export async function privateNginx(folder: string, sitePort: number): Promise<PrivateNginx> {
  const certificate = selfSigned(folder, 'nginx');
  const port = await freePort();
  const example = readFileSync(inCheckout('infra/nginx.conf'), 'utf8')
    .replace('127.0.0.1:3000', `127.0.0.1:${sitePort}`)
    .replace('listen 80', `listen 127.0.0.1:${await freePort()}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/\S+fullchain\.pem/, certificate.cert)
    .replace(/\S+privkey\.pem/, certificate.key);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${join(folder, `nginx-${kind}`)};`)
    .join(' ');
  const config = join(folder, 'nginx.conf');
  writeFileSync(
    config,
    `daemon off; master_process off; pid ${join(folder, 'nginx.pid')}; error_log stderr notice; events {}
    http { access_log off; ${scratch} ${example} }`,
  );
  return {
    url: `https://127.0.0.1:${port}`,
    certificate,
    service: new Service({
      name: 'nginx',
      command: [locate('nginx'), '-e', 'stderr', '-c', config],
      logFile: join(folder, 'nginx.log'),
      ready: /RLIMIT_NOFILE/,
    }),
  };
}
