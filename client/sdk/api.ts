import type { Replay } from '../../shared/match/inputs.js';
import type {
  Account,
  ApiToken,
  Credentials,
  Person,
  ProfileChange,
  Registration,
  Switches,
} from '../../shared/protocol/accounts.js';
import type { ErrorCode, Refusal } from '../../shared/protocol/errors.js';
import type { Match } from '../../shared/protocol/match.js';
import type { Figures, History, LeaderboardEntry, Profile, RatingPoint } from '../../shared/protocol/records.js';
import type { GameInfo } from '../../shared/protocol/setup.js';

/** A refusal from an HTTP route. A server that cannot be reached gives `unavailable` with status 0. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly status: number,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export interface ApiOptions {
  /** An API token, or the token of an earlier login. A browser needs none: it has the cookie. */
  token?: string;
  fetch?: typeof fetch;
}

const TIMEOUT_MS = 20_000;
const part = encodeURIComponent;

function query(values: Record<string, string | null | undefined>): string {
  const given = Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}

/** The HTTP routes. Each method throws an `ApiError` when it is refused. */
export class Api {
  /** Outside a browser, logging in sets this, and it is sent with every later request. */
  token: string | undefined;

  constructor(
    readonly url: string,
    private readonly options: ApiOptions = {},
  ) {
    this.token = options.token;
  }

  register = (registration: Registration): Promise<{ user: Account }> =>
    this.send('POST', '/api/auth/register', registration);
  logIn = (credentials: Credentials): Promise<{ user: Account }> => this.send('POST', '/api/auth/login', credentials);
  guest = (): Promise<{ user: Account }> => this.send('POST', '/api/auth/guest');
  logOut = (): Promise<void> => this.send('POST', '/api/auth/logout');

  me = (): Promise<{ user: Account }> => this.send('GET', '/api/me');
  changeProfile = (change: ProfileChange): Promise<{ user: Account }> => this.send('PATCH', '/api/me', change);
  changePassword = (currentPassword: string, newPassword: string): Promise<void> =>
    this.send('POST', '/api/me/password', { currentPassword, newPassword });
  deleteAccount = (password?: string): Promise<void> => this.send('DELETE', '/api/me', { password });
  tokens = (): Promise<{ tokens: ApiToken[] }> => this.send('GET', '/api/me/tokens');
  createToken = (name: string): Promise<ApiToken & { token: string }> => this.send('POST', '/api/me/tokens', { name });
  revokeToken = (id: string): Promise<void> => this.send('DELETE', `/api/me/tokens/${part(id)}`);
  blocks = (): Promise<{ users: Person[] }> => this.send('GET', '/api/me/blocks');
  setBlocked = (username: string, blocked: boolean): Promise<void> =>
    this.send(blocked ? 'PUT' : 'DELETE', `/api/me/blocks/${part(username)}`);

  site = (): Promise<{ version: string; publicUrl: string | null; switches: Switches }> =>
    this.send('GET', '/api/site');
  games = (): Promise<{ games: GameInfo[] }> => this.send('GET', '/api/games');
  profile = (username: string): Promise<Profile> => this.send('GET', `/api/users/${part(username)}`);
  history = (username: string, filter: { game?: string; cursor?: string | null } = {}): Promise<History> =>
    this.send('GET', `/api/users/${part(username)}/matches${query(filter)}`);
  ratings = (username: string, game: string): Promise<{ points: RatingPoint[] }> =>
    this.send('GET', `/api/users/${part(username)}/ratings/${part(game)}`);
  match = (id: string): Promise<{ match: Match }> => this.send('GET', `/api/matches/${part(id)}`);
  replay = (id: string): Promise<Replay> => this.send('GET', `/api/matches/${part(id)}/replay`);
  leaderboard = (game: string): Promise<{ entries: LeaderboardEntry[] }> =>
    this.send('GET', `/api/leaderboards/${part(game)}`);

  readonly admin = {
    figures: (): Promise<Figures> => this.send('GET', '/api/admin/figures'),
    findUsers: (q: string): Promise<{ users: Account[] }> => this.send('GET', `/api/admin/users${query({ q })}`),
    setUser: (username: string, change: { muted?: boolean; banned?: boolean }): Promise<{ user: Account }> =>
      this.send('PATCH', `/api/admin/users/${part(username)}`, change),
    resetPassword: (username: string): Promise<{ password: string }> =>
      this.send('POST', `/api/admin/users/${part(username)}/reset-password`),
    abortMatch: (id: string): Promise<void> => this.send('POST', `/api/admin/matches/${part(id)}/abort`),
    strike: (game: string, username: string, matchId?: string): Promise<void> =>
      this.send('DELETE', `/api/admin/leaderboards/${part(game)}/${part(username)}${query({ matchId })}`),
    reinstate: (game: string, username: string): Promise<void> =>
      this.send('PUT', `/api/admin/leaderboards/${part(game)}/${part(username)}`),
    setSwitches: (change: Partial<Switches>): Promise<{ switches: Switches }> =>
      this.send('PATCH', '/api/admin/switches', change),
  };

  private async send<T>(method: string, path: string, body?: object): Promise<T> {
    const headers: Record<string, string> = {};
    if (body) headers['content-type'] = 'application/json';
    if (this.token) headers.authorization = `Bearer ${this.token}`;
    let response: Response;
    try {
      const request = { method, headers, body: body && JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) };
      response = await (this.options.fetch ?? fetch)(new URL(path, this.url), request);
    } catch (cause) {
      throw new ApiError('unavailable', 'The server cannot be reached.', 0, { cause });
    }
    const login = /playhall_login=([^;]*)/.exec(response.headers.get('set-cookie') ?? '');
    if (login) this.token = login[1] || undefined;
    if (response.status === 204) return undefined as T;
    const json: unknown = await response.json().catch(() => null);
    if (response.ok && json) return json as T;
    const error = (json as Partial<Refusal> | null)?.error;
    throw new ApiError(
      error?.code ?? 'unavailable',
      error?.message ?? 'The answer did not come from a Playhall server.',
      response.status,
    );
  }
}
