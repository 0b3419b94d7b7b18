import { ApiError, api } from "./client";
import { pause } from "./pause";
import type { Job } from "./types";

const JOB_POLL_MS = 400;

/** Send a request, and again after each job that it has to wait for. Undefined once aborted. */
export async function afterJobs<Reply extends object>(
  send: () => Promise<Reply | { job: Job }>,
  onProgress: (job: Job) => void,
  signal: AbortSignal,
): Promise<Reply | undefined> {
  while (!signal.aborted) {
    const reply = await send();
    if (!("job" in reply)) return reply;
    for (
      let { job } = reply;
      job.state !== "done" && !signal.aborted;
      job = await api.job(job.id)
    ) {
      if (job.state === "failed") throw new ApiError(job.error!);
      onProgress(job);
      await pause(JOB_POLL_MS, signal);
    }
  }
}
