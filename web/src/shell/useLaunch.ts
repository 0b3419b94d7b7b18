import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../api/client";
import { afterJobs } from "../api/jobs";
import type { CreatedMatch, Job, NewMatch } from "../api/types";
import { playerName } from "./NameField";
import { matchLink } from "./route";
import { saveSeats } from "./savedMatches";

export interface Launch {
  busy: boolean;
  /** The fitting of the region, when the match has to wait for it. */
  job?: Job;
  error?: unknown;
  start(request: NewMatch, onCreated?: (id: string) => void): void;
}

/** Create a match and go to it. */
export function useLaunch(): Launch {
  const [state, setState] = useState<Omit<Launch, "start">>({ busy: false });
  const left = useMemo(() => new AbortController(), []);
  useEffect(() => () => left.abort(), [left]);

  async function start(request: NewMatch, onCreated?: (id: string) => void) {
    setState({ busy: true });
    try {
      const created = await afterJobs<CreatedMatch>(
        () => api.createMatch({ ...request, ...playerName() }),
        (job) => setState({ busy: true, job }),
        left.signal,
      );
      if (!created) return;
      saveSeats(created.id, created.seats, created.seed_hash);
      onCreated?.(created.id);
      if (!left.signal.aborted) location.hash = matchLink(created.id);
    } catch (error) {
      setState({ busy: false, error });
    }
  }

  return { ...state, start };
}
