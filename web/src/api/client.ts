import { noteServerTime } from "./serverTime";
import type {
  CreatedMatch,
  GameInfo,
  Hint,
  Job,
  Joined,
  JoinRequest,
  LogEntry,
  NamedRegion,
  NewMatch,
  Overview,
  Position,
  Problem,
  RatedBoard,
  Schemas,
} from "./types";

export const API = "api/v1";

/** A move that has had no reply for this long is taken for lost. */
const MOVE_PATIENCE_MS = 15_000;

/** A refusal by the server, or the code `unreachable` when no usable answer came. */
export class ApiError extends Error {
  constructor(
    readonly problem: Pick<Problem, "status" | "code" | "detail" | "params"> & {
      position?: Position | null;
    },
  ) {
    super(problem.detail);
  }

  static unreachable(): ApiError {
    return new ApiError({ status: 0, code: "unreachable", detail: "", params: {} });
  }
}

export const hasCode = (error: unknown, code: string) =>
  error instanceof ApiError && error.problem.code === code;

interface Call {
  method?: "POST" | "PUT" | "PATCH" | "DELETE";
  token?: string | undefined;
  body?: unknown;
  signal?: AbortSignal;
}

export async function send(path: string, { method, token, body, signal }: Call): Promise<Response> {
  const response = await fetch(API + path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body !== undefined && { "Content-Type": "application/json" }),
    },
    body: JSON.stringify(body),
    signal,
  }).catch(() => null);
  if (response) noteServerTime(response);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  throw problem?.code ? new ApiError(problem) : ApiError.unreachable();
}

export async function call<T>(path: string, options: Call = {}): Promise<T> {
  const response = await send(path, options);
  return response.json().catch(() => Promise.reject(ApiError.unreachable()));
}

export const regionPath = (name: string) => `/regions/${encodeURIComponent(name)}`;
export const matchPath = (id: string) => `/matches/${encodeURIComponent(id)}`;
export const recordUrl = (id: string) => `${API}${matchPath(id)}/record`;

export const api = {
  server: () => call<Schemas["ServerInfo"]>("/server"),
  games: async () => (await call<{ games: GameInfo[] }>("/games")).games,
  regions: async () => (await call<{ regions: NamedRegion[] }>("/regions")).regions,
  job: (id: string) => call<Job>(`/jobs/${encodeURIComponent(id)}`),
  board: (hash: string) => call<unknown>(`/boards/${hash}`),
  layBoard: (game: string, options: object) =>
    call<RatedBoard | { job: Job }>("/boards", { body: { game, options } }),
  overview: (region: string) => call<Overview>(`${regionPath(region)}/map`),
  createMatch: (body: NewMatch) => call<CreatedMatch | { job: Job }>("/matches", { body }),
  join: (id: string, body: JoinRequest) => call<Joined>(`${matchPath(id)}/join`, { body }),
};

/** The calls on one match, as the seat that holds `token` or, without one, as a spectator. */
export function matchApi(id: string, token?: string) {
  const path = matchPath(id);
  return {
    position: (signal?: AbortSignal) => call<Position>(path, { token, signal }),
    events: (signal: AbortSignal) => send(`${path}/events`, { token, signal }),
    logBefore: async (before: number) =>
      (await call<{ log: LogEntry[] }>(`${path}/log?before=${before}`, { token })).log,
    play: (decision: string, move: unknown) =>
      call<Position>(`${path}/moves`, {
        token,
        body: { decision, move },
        signal: AbortSignal.timeout(MOVE_PATIENCE_MS),
      }),
    preview: (move: unknown) => call<unknown>(`${path}/preview`, { token, body: { move } }),
    hint: (level?: string) =>
      call<Hint>(`${path}/hint${level ? `?level=${level}` : ""}`, { token }),
    resign: () => call<Position>(`${path}/resign`, { method: "POST", token }),
    handToBot: () => call<Position>(`${path}/stand-in`, { method: "PUT", token, body: {} }),
    takeBack: () => call<Position>(`${path}/stand-in`, { method: "DELETE", token }),
    transfer: () => call<Schemas["Invite"]>(`${path}/transfer`, { method: "POST", token }),
  };
}

export type MatchApi = ReturnType<typeof matchApi>;
