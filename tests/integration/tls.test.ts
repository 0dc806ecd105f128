import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fetchTrusting } from '../../client/terminal/trust.js';
import { makeCertificate, STORE_PASSWORD } from '../support/certificates.js';
import { ownProcess } from '../support/own-process.js';
import { runPlayhall } from '../support/processes.js';

const rsa = makeCertificate();
const curve = makeCertificate(['ec', '-pkeyopt', 'ec_paramgen_curve:P-256']);
const visit = (url, flags, before = '') => runPlayhall(['play', url, ...flags], { input: `${before}3\nquit\n` });
const welcomed = { code: 0, stdout: expect.stringContaining('Logged in as Guest') };
const failed = (text) => ({ code: 1, stderr: expect.stringMatching(new RegExp(`^[^\\n]*${text}[^\\n]*\\n$`)) });

describe('HTTPS', () => {
  it('serves from a PKCS#12 store with Secure cookies, to a terminal that trusts it in either form', async () => {
    const { url } = await ownProcess({
      TLS_ENABLED: 'TRUE',
      TLS_KEYSTORE: rsa.keystore,
      TLS_KEYSTORE_PASSWORD: STORE_PASSWORD,
    });
    const response = await fetchTrusting([readFileSync(rsa.cert, 'utf8')])(`${url}/api/auth/guest`, { method: 'POST' });
    expect(response.headers.get('set-cookie')).toMatch(/; Secure/);
    expect(await visit(url, ['--ca', rsa.cert])).toMatchObject(welcomed);
    expect(await visit(url, ['--ca', rsa.truststore], `${STORE_PASSWORD}\n`)).toMatchObject(welcomed);
    expect(await visit(url, ['--ca', rsa.truststore, '--ca-password', 'wrong'])).toMatchObject(failed('does not open'));
    expect(await visit(url, [])).toMatchObject(failed('not trusted'));
    expect(await visit(url.replace('127.0.0.1', 'localhost'), ['--ca', rsa.cert])).toMatchObject(
      failed('another host name'),
    );
  });

  it('serves from PEM files, also with an elliptic key', async () => {
    const { url } = await ownProcess({ TLS_ENABLED: 'true', TLS_CERT: curve.cert, TLS_KEY: curve.key });
    expect(await visit(url, ['--ca', curve.keystore, '--ca-password', STORE_PASSWORD])).toMatchObject(welcomed);
  });

  it.each([
    [{}, 'needs TLS_KEYSTORE'],
    [{ TLS_KEYSTORE: rsa.keystore, TLS_KEYSTORE_PASSWORD: 'wrong' }, 'does not open'],
    [{ TLS_CERT: rsa.cert, TLS_KEY: curve.key }, 'not a matching'],
  ])('refuses to start with a wrong set-up (%#)', async (env, text) => {
    expect(await runPlayhall(['serve'], { env: { PORT: '0', TLS_ENABLED: 'on', ...env } })).toMatchObject(failed(text));
  });
});
