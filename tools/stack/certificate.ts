import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** The paths of two PEM files. */
export interface Certificate {
  readonly cert: string;
  readonly key: string;
}

/** Makes a self-signed certificate for 127.0.0.1. */
export function selfSigned(folder: string, name: string): Certificate {
  const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -addext subjectAltName=IP:127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-subj', `/CN=${name}`, '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  });
  return { cert, key };
}
