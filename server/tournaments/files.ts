import Papa from 'papaparse';
import { competitionOf } from '../../shared/protocol/tournament-competition.js';
import type { Tournament } from '../../shared/protocol/tournaments.js';
import { formatTimeControl } from '../../shared/text/durations.js';
import { cardsOf } from '../../shared/tournaments/cards.js';
import { standingsOf } from '../../shared/tournaments/standings.js';
import { TIE_BREAK_LABELS } from '../../shared/tournaments/tie-breaks.js';
import { reportedPart, writeTrf, type TrfDetails } from '../../shared/tournaments/trf.js';
import { remembered } from '../base/remembered.js';
import { takeTurn } from '../base/take-turn.js';

/** Without it, a spreadsheet reads accented names in its own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

export function standingsCsv({ entrants, standings }: Tournament): string {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const tieBreaks = Object.keys(standings[0]?.tieBreaks ?? {});
  const labels = tieBreaks.map((key) => TIE_BREAK_LABELS[key]?.full ?? key);
  const fields = ['Rank', 'Name', 'Points', ...labels, 'Username', 'Group', 'Rating', 'Withdrawn'];
  const data = standings.map((standing) => {
    const { name, user, group, rating, withdrawn } = byId.get(standing.entrant) ?? {};
    const scores = [standing.points, ...tieBreaks.map((key) => standing.tieBreaks[key])];
    return [standing.rank, name, ...scores, user?.username, group, rating, withdrawn ? 'yes' : ''];
  });
  return `${BYTE_ORDER_MARK}${Papa.unparse({ fields, data }, { escapeFormulae: true })}\r\n`;
}

/** In steps, since each takes a while for the largest Swiss. All who ask before it changes share one report. */
export const trfOf = remembered(async (tournament: Tournament): Promise<string> => {
  const { name, startedAt, endedAt, organiser, setup, entrants } = tournament;
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const competition = reportedPart(competitionOf(tournament));
  const cards = await takeTurn().then(() => cardsOf(competition));
  const standings = await takeTurn().then(() => standingsOf(competition, cards));
  await takeTurn();
  const details: TrfDetails = {
    name,
    startDate: startedAt?.slice(0, 10) ?? null,
    endDate: endedAt?.slice(0, 10) ?? null,
    arbiter: organiser.displayName,
    timeControl: formatTimeControl(setup.clock),
    player: (id) => ({ name: byId.get(id)?.name ?? '', rating: byId.get(id)?.rating ?? null }),
  };
  return writeTrf(competition, details, cards, standings);
});
