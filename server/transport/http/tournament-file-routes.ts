import { Readable } from 'node:stream';
import { z } from 'zod';
import { refuse } from '../../../shared/protocol/errors.js';
import type { Tournament } from '../../../shared/protocol/tournaments.js';
import type { MatchFile } from '../../base/server-game.js';
import { takeTurn } from '../../base/take-turn.js';
import { standingsCsv, trfOf } from '../../tournaments/files.js';
import type { Services } from '../services.js';
import { byId, granted, Refused, type Api } from './api.js';
import { download, matchUrl } from './match-file-routes.js';

type Kind = Omit<MatchFile, 'write'>;

const CSV: Kind = { name: 'CSV', extension: 'csv', contentType: 'text/csv' };
const TRF: Kind = { name: "FIDE's TRF", extension: 'trf', contentType: 'text/plain' };

const fileRoute = (summary: string, { name, contentType }: Kind) => ({
  schema: {
    summary: `${summary} as ${name}`,
    params: byId,
    response: { 200: { description: `${name} text`, content: { [contentType]: { schema: z.unknown() } } } },
  },
});

const fileName = ({ name }: Tournament): string => name.normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, '-');

export function addTournamentFileRoutes(api: Api, { tournaments, matches, games }: Services): void {
  const find = async (id: string): Promise<Tournament> => granted(await tournaments.requests().get(id)).tournament;
  const gameOf = ({ setup }: Tournament): (typeof games)[number] | undefined =>
    games.find(({ id }) => id === setup.game);

  const hasTrf = (tournament: Tournament): boolean => tournament.format === 'swiss' && gameOf(tournament)?.trf === true;

  api.get(
    '/api/tournaments/:id/files',
    {
      schema: {
        summary: "A tournament's downloads, each with its path below the tournament's",
        params: byId,
        response: { 200: z.object({ files: z.array(z.object({ name: z.string(), path: z.string() })) }) },
      },
    },
    async (request) => {
      const tournament = await find(request.params.id);
      const file = tournament.settings.inPerson ? undefined : gameOf(tournament)?.file;
      const files = [{ name: 'The standings, for a spreadsheet (CSV)', path: 'standings.csv' }];
      if (file) files.push({ name: `The matches (${file.name})`, path: file.extension });
      if (hasTrf(tournament)) files.push({ name: 'The report for FIDE (TRF)', path: 'trf' });
      return { files };
    },
  );

  api.get('/api/tournaments/:id/standings.csv', fileRoute('The standings', CSV), async (request, reply) => {
    const tournament = await find(request.params.id);
    return download(reply, CSV, fileName(tournament), standingsCsv(tournament));
  });

  api.get('/api/tournaments/:id/trf', fileRoute("A Swiss's finished rounds", TRF), async (request, reply) => {
    const tournament = await find(request.params.id);
    if (!hasTrf(tournament)) {
      const reported = games.flatMap(({ id, trf }) => (trf ? [id] : [])).join(' or ');
      throw new Refused(refuse('not-found', `Only a ${reported} Swiss has a TRF report.`));
    }
    return download(reply, TRF, fileName(tournament), await trfOf(tournament));
  });

  for (const { id: game, file } of games) {
    if (!file) continue;
    api.get(
      `/api/tournaments/:id/${file.extension}`,
      fileRoute('The finished matches', file),
      async (request, reply) => {
        const tournament = await find(request.params.id);
        if (tournament.setup.game !== game)
          throw new Refused(refuse('not-found', `Only a ${game} tournament has a ${file.name}.`));
        const played = tournament.rounds.flatMap(({ number, pairings }) =>
          pairings.flatMap(({ matchIds }) => matchIds.map((matchId) => ({ matchId, round: String(number) }))),
        );
        const texts = async function* (): AsyncGenerator<string> {
          for (const { matchId, round } of played) {
            const ended = await matches.ended(matchId);
            if (ended.ok && ended.match.state.outcome)
              yield file.write(ended.match, ended.replay, matchUrl(request, matchId), { name: tournament.name, round });
            await takeTurn();
          }
        };
        return download(reply, file, fileName(tournament), Readable.from(texts(), { objectMode: false }));
      },
    );
  }
}
