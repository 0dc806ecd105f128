import { expect, it } from 'vitest';
import { Outage } from './errors.js';
import { isOutage } from './faults.js';

const coded = (code, fields) => Object.assign(new Error('any text'), { code }, fields);
const throughPrisma = (originalCode) => coded('P2039', { meta: { driverAdapterError: { cause: { originalCode } } } });

it.each([
  new Outage(''),
  coded('SQLITE_FULL'),
  coded('ECONNREFUSED'),
  coded('57P01'),
  throughPrisma('SQLITE_IOERR_WRITE'),
])('takes $code for an outage', (error) => expect(isOutage(error)).toBe(true));

it.each([
  new TypeError("Cannot read properties of undefined (reading 'connection')"),
  new Error('timeout is not a function'),
  coded('SQLITE_ERROR'),
  coded('SQLITE_CONSTRAINT_TRIGGER'),
  coded('42703'),
  throughPrisma('SQLITE_ERROR'),
])('takes $code $message for a bug', (error) => expect(isOutage(error)).toBe(false));
