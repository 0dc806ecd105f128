import type { FastifyRequest, RouteShorthandOptions } from 'fastify';
import { z } from 'zod';
import { validate } from '../../../shared/protocol/validation.js';
import { nestedTooDeeply, SIZES, TOO_DEEP } from '../../base/limits.js';
import { takeTurn } from '../../base/take-turn.js';
import { granted, Refused, type Api } from './api.js';

/** A part with no more values than this is checked in one call. */
const SMALL_PART = 200;
const TURN_MS = 4;

/** What is left of `room` after counting the values inside. It stops counting below zero. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value !== 'object' || value === null || room < 0) return room - 1;
  let left = room - 1;
  for (const each of Array.isArray(value) ? value : Object.values(value)) if ((left = roomAfter(each, left)) < 0) break;
  return left;
}

/** Goes into long lists and the objects that hold them, pauses after each small part, and throws at the first fault. */
function* checked(schema: z.ZodType, input: unknown, path: (string | number)[]): Generator<void, unknown> {
  const parse = (part: z.ZodType): unknown =>
    granted(validate(part, input, path.length > 0 ? `request's "${path.join('.')}"` : 'request')).value;
  const whole = (): unknown => {
    if (nestedTooDeeply(input, SIZES.nesting - path.length)) throw new Refused(TOO_DEEP);
    return parse(schema);
  };
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  yield;
  if (roomAfter(input, SMALL_PART) >= 0) return whole();

  if (inner instanceof z.ZodArray && Array.isArray(input)) {
    if (inner.def.checks?.length) parse(inner.clone({ ...inner.def, element: z.unknown() }));
    const items: unknown[] = [];
    for (const [at, item] of input.entries())
      items.push(yield* checked(inner.element as z.ZodType, item, [...path, at]));
    return items;
  }
  if (inner instanceof z.ZodObject && !inner.def.checks?.length && !Array.isArray(input)) {
    const fields: Record<string, unknown> = {};
    for (const [name, field] of Object.entries<z.ZodType>(inner.shape)) {
      const value = yield* checked(field, (input as Record<string, unknown>)[name], [...path, name]);
      if (value !== undefined) fields[name] = value;
    }
    return fields;
  }
  return whole();
}

async function checkBody(request: FastifyRequest): Promise<void> {
  const work = checked(request.routeOptions.schema?.body as z.ZodType, request.body ?? {}, []);
  for (;;) {
    await takeTurn();
    for (const until = performance.now() + TURN_MS; performance.now() < until;) {
      const { done, value } = work.next();
      if (done) return void (request.body = value);
    }
  }
}

/**
 * Options for a route whose body may be a megabyte. In one call its schema would hold the event loop for a tenth of a
 * second, and for seconds if every item were at fault, since zod describes them all.
 */
export const checkedInTurns = (api: Api): Pick<RouteShorthandOptions, 'validatorCompiler' | 'preHandler'> => ({
  validatorCompiler: (part) =>
    part.httpPart === 'body' || !api.validatorCompiler ? () => true : api.validatorCompiler(part),
  preHandler: checkBody,
});
