import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import forge from 'node-forge';
import { Agent, fetch as fetchWith } from 'undici';
import { decodeText } from '../../shared/text/decode.js';
import { PlayerError } from './player-error.js';

const CERTIFICATE_BAG = '1.2.840.113549.1.12.10.1.3';

/** The certificates in a PEM file or a PKCS#12 store, as PEM. `password` is asked only for a store that needs one. */
export async function readCertificates(file: string, password: () => Promise<string>): Promise<string[]> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch {
    throw new PlayerError(`Cannot read ${file}.`);
  }
  const pem = decodeText(bytes).match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  if (pem) return [...pem];
  try {
    return [new X509Certificate(bytes).toString()];
  } catch {
    const certificates = openStore(file, bytes, '') ?? openStore(file, bytes, await password());
    if (!certificates) throw new PlayerError(`The password does not open ${file}.`);
    if (certificates.length === 0) throw new PlayerError(`${file} holds no certificate.`);
    return certificates;
  }
}

/** Null for a wrong password. Node itself reads a store only when it holds a key, which a trust store does not. */
function openStore(file: string, bytes: Buffer, password: string): string[] | null {
  try {
    const store = forge.pkcs12.pkcs12FromAsn1(forge.asn1.fromDer(bytes.toString('binary')), password);
    return (store.getBags({ bagType: CERTIFICATE_BAG })[CERTIFICATE_BAG] ?? []).map(({ cert, asn1 }) => {
      // A certificate whose key is not RSA comes back unparsed.
      const der = forge.asn1.toDer(cert ? forge.pki.certificateToAsn1(cert) : asn1).getBytes();
      return new X509Certificate(Buffer.from(der, 'binary')).toString();
    });
  } catch (error) {
    if (/password/i.test(String(error))) return null;
    throw new PlayerError(`${file} is neither a PEM certificate nor a PKCS#12 store.`);
  }
}

/** A `fetch` that trusts these certificates. It still checks the host name. */
export function fetchTrusting(ca: string[]): typeof fetch {
  const dispatcher = new Agent({ connect: { ca } });
  return ((url: URL, request: object) => fetchWith(url, { ...request, dispatcher })) as unknown as typeof fetch;
}
