import { Api, connect, isMyTurn, type Connection, type Match, type Reply, type Table } from '../../client/sdk/index.js';
import { PASSWORD } from './driver.js';
import type { OpponentTask, SchoolTask } from './opponent-task.js';
import { School } from './school.js';
import { waitFor } from './wait-for.js';

/** The other player of a journey: an SDK client, since a test drives one browser. */
export class Opponent {
  private connection?: Connection;
  private match?: Match;
  private invitation?: Table;
  private api?: Api;
  private tournamentId = '';
  private readonly school = new School();

  constructor(private readonly url: string) {}

  async run(task: OpponentTask): Promise<string> {
    if (task.do === 'start-site' || task.do === 'log-class-in' || task.do === 'see-class-playing')
      return this.school.run(task);
    const reply = await this.carryOut(task);
    if (!reply.ok) throw new Error(`The opponent's ${task.do} was refused: ${reply.error.message}`);
    return '';
  }

  private async carryOut(task: Exclude<OpponentTask, SchoolTask>): Promise<Reply> {
    if (task.do === 'sign-up' || task.do === 'leave') {
      this.connection?.close();
      this.connection = this.match = this.invitation = undefined;
      if (task.do === 'sign-up') await this.signUp(task.username);
      else await this.school.close();
      return { ok: true };
    }
    const connection = await waitFor('its own sign-up', () => this.connection);
    switch (task.do) {
      case 'invite':
        return connection.request('table:create', { setup: task.setup, invite: task.username, seat: task.seat });
      case 'accept-invitation':
        return connection.request('table:join', {
          tableId: (await waitFor('an invitation', () => this.invitation)).id,
        });
      case 'queue':
        return connection.request('queue:join', { setup: task.setup });
      case 'act': {
        const { id } = await waitFor('its turn', () => this.match && isMyTurn(this.match) && this.match);
        return connection.command(id, { type: 'act', action: task.action });
      }
      case 'command': {
        const answers = task.command.type === 'accept' || task.command.type === 'decline';
        const { id } = await waitFor(
          'a match or an offer',
          () => (!answers || Boolean(this.match?.state.offers.length)) && this.match,
        );
        return connection.command(id, task.command);
      }
      case 'organise': {
        const { tournaments } = await waitFor('its own sign-up', () => this.api);
        const { name, setup } = task;
        const plan = { name, setup, format: 'swiss', seeding: 'entry', topSeedFirst: false } as const;
        this.tournamentId = (await tournaments.create(plan)).tournament.id;
        await tournaments.enter(this.tournamentId);
        return { ok: true };
      }
      case 'start-tournament':
        await this.api?.tournaments.start(this.tournamentId);
        return { ok: true };
      case 'say':
        return connection.request('chat:send', {
          matchId: (await waitFor('a match', () => this.match)).id,
          text: task.text,
        });
    }
  }

  private async signUp(username: string): Promise<void> {
    const api = (this.api = new Api(this.url));
    await api.register({ username, password: PASSWORD });
    this.connection = connect(this.url, { token: api.token });
    this.connection.on('match', (match) => (this.match = match));
    this.connection.on('table:update', ({ table }) => {
      if (table.invited.some((person) => person.username === username)) this.invitation = table;
    });
    await this.connection.ready();
  }
}
