// A whole bot: it accepts invitations to tic-tac-toe and plays the first free cell, the centre if it can.
// PLAYHALL_TOKEN=ph_... node bot.mjs http://127.0.0.1:3000
import { connect, isGame, isMyTurn } from 'playhall/sdk';

const connection = connect(process.argv[2], { token: process.env.PLAYHALL_TOKEN });

connection.on('status', (status) => console.log(status.state, status.error?.message ?? ''));

// Sent for each invitation, also for those that were waiting when the bot connected.
connection.on('table:update', async ({ table }) => {
  if (table.status !== 'open' || !table.invited.some(({ id }) => id === connection.user.id)) return;
  const welcome = table.setup.game === 'tic-tac-toe' && !connection.current;
  await connection.request(welcome ? 'table:join' : 'table:leave', { tableId: table.id });
});

// Sent with the whole match whenever it changes, and again after a reconnection.
let answered = '';
connection.on('match', async (match) => {
  const turn = `${match.id}:${match.state.turn}`;
  if (!isGame(match, 'tic-tac-toe') || !isMyTurn(match) || turn === answered) return;
  answered = turn;
  const { size, cells } = match.state.view;
  const centre = Math.floor(cells.length / 2);
  const cell = cells[centre] === null ? centre : cells.indexOf(null);
  const reply = await connection.act(match, { row: Math.floor(cell / size), col: cell % size });
  if (reply.ok) return;
  console.error(reply.error.message);
  answered = '';
});
