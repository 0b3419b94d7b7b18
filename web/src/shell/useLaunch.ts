import { useEffect, useMemo, useState } from "preact/hooks";
import { ApiError, api } from "../api/client";
import { pause } from "../api/pause";
import type { Job, NewMatch } from "../api/types";
import { playerName } from "./NameField";
import { matchLink } from "./route";
import { saveSeats } from "./savedMatches";

const JOB_POLL_MS = 400;

export interface Launch {
  busy: boolean;
  /** The fitting of the region, when the match has to wait for it. */
  job?: Job;
  error?: unknown;
  start(request: NewMatch): void;
}

async function finish(job: Job, onProgress: (job: Job) => void, signal: AbortSignal) {
  while (job.state !== "done" && !signal.aborted) {
    if (job.state === "failed") throw new ApiError(job.error!);
    onProgress(job);
    await pause(JOB_POLL_MS, signal);
    job = await api.job(job.id);
  }
}

/** Create a match and go to it. */
export function useLaunch(): Launch {
  const [state, setState] = useState<Omit<Launch, "start">>({ busy: false });
  const left = useMemo(() => new AbortController(), []);
  useEffect(() => () => left.abort(), [left]);

  async function start(request: NewMatch) {
    setState({ busy: true });
    try {
      while (!left.signal.aborted) {
        const reply = await api.createMatch({ ...request, ...playerName() });
        if ("job" in reply) {
          await finish(reply.job, (job) => setState({ busy: true, job }), left.signal);
          continue;
        }
        saveSeats(reply.id, reply.seats);
        if (!left.signal.aborted) location.hash = matchLink(reply.id);
        return;
      }
    } catch (error) {
      setState({ busy: false, error });
    }
  }

  return { ...state, start };
}
