import { randomBytes } from 'node:crypto';

export const freshName = (prefix = 'p') => `${prefix}${randomBytes(5).toString('hex')}`;
