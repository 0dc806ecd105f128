import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { scratchFolder } from './processes.js';

export const STORE_PASSWORD = 'change it';

/** A self-signed certificate for 127.0.0.1 from openssl: as PEM, as a store with its key, and as a store without. */
export function makeCertificate(key = ['rsa:2048']) {
  const cwd = scratchFolder();
  const openssl = (...args) => execFileSync('openssl', args, { cwd, stdio: 'pipe' });
  const subject = ['-subj', '/CN=Playhall test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  openssl(
    'req',
    '-x509',
    '-newkey',
    ...key,
    '-nodes',
    '-days',
    '2',
    '-keyout',
    'key.pem',
    '-out',
    'cert.pem',
    ...subject,
  );
  const store = ['pkcs12', '-export', '-in', 'cert.pem', '-passout', `pass:${STORE_PASSWORD}`];
  openssl(...store, '-inkey', 'key.pem', '-out', 'keystore.p12');
  openssl(...store, '-nokeys', '-out', 'truststore.p12');
  const at = (name) => path.join(cwd, name);
  return { cert: at('cert.pem'), key: at('key.pem'), keystore: at('keystore.p12'), truststore: at('truststore.p12') };
}
