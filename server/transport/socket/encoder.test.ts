import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { acknowledgementText, JsonEncoder, pushText } from './encoder.js';

test("every packet has the text that Socket.IO's own encoder gives", () => {
  const state = { seq: 3, view: { note: 'é "x" \u2028' } };
  const tournament = { name: 'Zoë\'s "Open"', rounds: [] };
  const packets = [
    { type: PacketType.CONNECT, data: { sid: 'abc' } },
    { type: PacketType.ACK, id: 0, data: [{ ok: true, state }] },
    { type: PacketType.EVENT, data: ['match:update', { matchId: 'a"b', state }] },
    { type: PacketType.ACK, id: 12, data: [{ ok: true, state }] },
    { type: PacketType.ACK, id: 13, data: [{ ok: false, error: { code: 'forbidden' } }] },
    ...[1, 2].map((id) => ({ type: PacketType.ACK, id, data: [{ ok: true, tournament }] })),
    { type: PacketType.ACK, id: 14, data: [] },
    { type: PacketType.EVENT, id: 1, data: ['server:ping'] },
    { type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } },
    { type: PacketType.DISCONNECT },
  ].map((packet) => ({ nsp: '/', ...packet }));
  const encoder = new JsonEncoder();
  for (const packet of packets) expect(encoder.encode(packet)).toEqual(new Encoder().encode(packet));
});

test('so has a push or an acknowledgement that is written without a packet', () => {
  const usual = (packet) => new Encoder().encode({ nsp: '/', ...packet })[0];
  const state = { seq: 4 };
  const push = ['match:update', { matchId: 'm', state }];
  expect(pushText(...push)).toBe(usual({ type: PacketType.EVENT, data: push }));
  for (const reply of [{ ok: true }, { ok: true, state }])
    expect(acknowledgementText(0, reply)).toBe(usual({ type: PacketType.ACK, id: 0, data: [reply] }));
});
