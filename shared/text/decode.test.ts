import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { describe, expect, it } from 'vitest';
import { decodeFile, isEncoding } from './decode.js';
import { ENCODINGS } from './encodings.js';

const saved = (text, encoding) => createSinglebyteEncoder(encoding)(text);
const game = (white) => `[Event "Club evening"]\n[White "${white}"]\n[Black "Smith"]\n\n1. e4 e5 2. Nf3 *\n`;
const PROSE = 'This is the game that the two of them played in the final, and it is one of the best of the café. ';
const CZECH = 'Černý obětuje věž a bílý už nemůže zabránit matu, protože jeho král zůstal uprostřed šachovnice.';
const RUSSIAN = 'Чёрные жертвуют ладью, и белые уже не могут защититься от мата, потому что король остался в центре.';

describe('decoding a text file', () => {
  it.each([
    ['UTF-8 with one accent in English prose', PROSE, Buffer.from(PROSE), 'UTF-8'],
    ['UTF-8 with a byte order mark', RUSSIAN, Buffer.from(`\ufeff${RUSSIAN}`), 'UTF-8'],
    ['UTF-16 with a byte order mark', RUSSIAN, Buffer.from(`\ufeff${RUSSIAN}`, 'utf16le'), 'UTF-16LE'],
    ['UTF-16 with none', game('Réti'), Buffer.from(game('Réti'), 'utf16le'), 'windows-1252'],
    ['big-endian UTF-16 with none', game('Euwe'), Buffer.from(game('Euwe'), 'utf16le').swap16(), 'ASCII'],
    ['Windows-1252', `“${PROSE}” – €5`, saved(`“${PROSE}” – €5`, 'windows-1252'), 'windows-1252'],
    ['Windows-1250', CZECH, saved(CZECH, 'windows-1250'), 'windows-1250'],
    ['Windows-1251', RUSSIAN, saved(RUSSIAN, 'windows-1251'), 'windows-1251'],
    ['nothing', '', Buffer.alloc(0), 'ASCII'],
  ])('reads %s', (_, text, bytes, encoding) => expect(decodeFile(bytes)).toEqual({ text, encoding }));

  it.each(['Réti, Richard', 'Müller, Jörg', 'Muñoz, José', 'Åström, Søren'])('reads %s in Latin-1', (name) => {
    expect(decodeFile(Buffer.from(game(name), 'latin1')).text).toBe(game(name));
  });

  it('finds the first accent however late it comes', () => {
    const text = game('Euwe').repeat(5000) + game('Réti');
    expect(decodeFile(Buffer.from(text))).toEqual({ text, encoding: 'UTF-8' });
  });

  it('takes the encoding that is named, and loses only a stray byte', () => {
    const bytes = Buffer.concat([Buffer.from('Réti '), Buffer.of(0xe9)]);
    expect(decodeFile(bytes, 'utf8')).toEqual({ text: 'Réti \ufffd', encoding: 'UTF-8' });
    expect(decodeFile(Buffer.from(RUSSIAN, 'utf16le'), 'utf-16le').text).toBe(RUSSIAN);
  });

  it('names each encoding as the picker does, and knows what is none', () => {
    for (const { value } of ENCODINGS) expect(decodeFile(Buffer.from('ab'), value).encoding).toBe(value);
    expect(['cp1251', 'klingon', 'iso-2022-kr', ''].map(isEncoding)).toEqual([true, false, false, false]);
  });
});
