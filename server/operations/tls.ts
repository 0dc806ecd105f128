import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext, type SecureContextOptions } from 'node:tls';
import { errorCode, errorMessage, OperatorError } from '../base/errors.js';
import type { Settings } from './settings.js';

function read(name: string, file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new OperatorError(`${name}: cannot read ${file} (${errorCode(error) ?? errorMessage(error)}).`);
  }
}

/** The server's key and certificate, checked. Null when TLS is off. */
export function loadTls({
  TLS_ENABLED,
  TLS_KEYSTORE,
  TLS_KEYSTORE_PASSWORD,
  TLS_CERT,
  TLS_KEY,
}: Settings): SecureContextOptions | null {
  if (!TLS_ENABLED) return null;
  let options: SecureContextOptions;
  if (TLS_KEYSTORE) options = { pfx: read('TLS_KEYSTORE', TLS_KEYSTORE), passphrase: TLS_KEYSTORE_PASSWORD };
  else if (TLS_CERT && TLS_KEY) options = { cert: read('TLS_CERT', TLS_CERT), key: read('TLS_KEY', TLS_KEY) };
  else throw new OperatorError('TLS_ENABLED needs TLS_KEYSTORE and TLS_KEYSTORE_PASSWORD, or TLS_CERT and TLS_KEY.');
  try {
    createSecureContext(options);
    // OpenSSL lets a key of another kind than the certificate's pass, and then fails every handshake.
    const { cert, key } = options;
    if (
      cert instanceof Buffer &&
      key instanceof Buffer &&
      !new X509Certificate(cert).checkPrivateKey(createPrivateKey(key))
    ) {
      throw new Error("the key is another certificate's");
    }
  } catch (error) {
    const cause = errorMessage(error);
    if (!TLS_KEYSTORE)
      throw new OperatorError(`TLS_CERT and TLS_KEY are not a matching PEM certificate and key (${cause}).`);
    if (/mac verify/i.test(cause)) throw new OperatorError('TLS_KEYSTORE_PASSWORD does not open TLS_KEYSTORE.');
    throw new OperatorError(`TLS_KEYSTORE is not a PKCS#12 file with a key and current ciphers (${cause}).`);
  }
  return options;
}
