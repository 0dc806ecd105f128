import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { JsonEncoder } from './encoder.js';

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
