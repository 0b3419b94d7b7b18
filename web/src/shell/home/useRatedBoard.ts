import { useEffect, useState } from "preact/hooks";
import { ApiError, api } from "../../api/client";
import { afterJobs } from "../../api/jobs";
import type { Job, RatedBoard } from "../../api/types";

interface Survey {
  laid?: RatedBoard;
  job?: Job;
  error?: unknown;
}

/** Whether the options make no board, as opposed to a failure to ask. */
export const isRefused = ({ error }: Survey) =>
  error instanceof ApiError && error.problem.status === 422;

/** Have the server lay and rate the board for `options`. Empty while it does. */
export function useRatedBoard(game: string, options: object): Survey {
  const key = JSON.stringify([game, options]);
  const [survey, setSurvey] = useState<Survey & { key?: string }>({});
  useEffect(() => {
    const stale = new AbortController();
    const report = (news: Survey) => stale.signal.aborted || setSurvey({ key, ...news });
    afterJobs<RatedBoard>(
      () => api.layBoard(game, options),
      (job) => report({ job }),
      stale.signal,
    ).then(
      (laid) => report({ laid }),
      (error) => report({ error }),
    );
    return () => stale.abort();
  }, [key]);
  return survey.key === key ? survey : {};
}
