import { describe, expect, it } from 'vitest';
import { displayNameSchema } from '../protocol/accounts.js';
import { nameAmong } from './names.js';

describe('a display name', () => {
  it.each(['\u2800', '\u3164', '\u200b \u2800', '\u0301', '\u{1d159}', '\ufff9', '\u{e0041}'])(
    'of %j draws nothing, and is refused',
    (name) => expect(displayNameSchema.safeParse(name).success).toBe(false),
  );

  it.each(['⠁', '李', '🦊', 'e\u0301', '-'])('of %j is taken', (name) =>
    expect(displayNameSchema.parse(name)).toBe(name),
  );

  it('gains its username only beside a namesake', () => {
    const [one, two] = [
      { username: 'zoe', displayName: 'Zoë' },
      { username: 'zoe2', displayName: 'ZOE\u0308\u200b' },
    ];
    expect([nameAmong(one, [one]), nameAmong(one, [one, two])]).toEqual(['Zoë', 'Zoë (@zoe)']);
  });

  it('is isolated if it runs from right to left', () => {
    expect(nameAmong({ username: 'dana', displayName: 'דנה' })).toBe('\u2068דנה\u2069');
  });
});
