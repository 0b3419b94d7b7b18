import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api } from "../api/client";
import { followJob } from "../api/jobs";
import { isOutage, persist } from "../api/persist";
import type { Job } from "../api/types";
import { regionLink } from "../shell/route";
import { recall, remember } from "../storage";
import { type NewRegion, pickerApi } from "./requests";

export interface Progress {
  name: string;
  fromFile: boolean;
  stage: string;
  share: number;
}

/** Kept in the browser, so that a player who leaves or reloads finds the import again. */
interface Started extends Pick<Progress, "name" | "fromFile"> {
  job: string;
}

const KEY = "import";

/** Import a region, and go to it. */
export function useImport(settings: { most_upload_bytes: number }) {
  const [state, setState] = useState<{ progress?: Progress; error?: unknown }>({});
  const left = useRef(new AbortController()).current;
  const cancelled = useRef(new AbortController());

  async function watch({ name, fromFile }: Omit<Started, "job">, begin: () => Promise<Job>) {
    const { signal } = cancelled.current;
    const report = (stage: string, share: number) =>
      setState({ progress: { name, fromFile, stage, share } });
    report(fromFile ? "uploading" : "queued", 0);
    try {
      const job = await begin();
      remember(KEY, { name, fromFile, job: job.id });
      const stop = () => pickerApi.cancel(job.id).catch((error) => setState({ error }));
      if (signal.aborted) stop();
      signal.addEventListener("abort", stop);
      await followJob(
        job,
        ({ stage, progress }) => report(stage ?? "queued", progress),
        left.signal,
      );
      if (left.signal.aborted) return;
      remember(KEY, null);
      location.hash = regionLink(name);
    } catch (error) {
      // A player who leaves during an outage finds the job again on coming back.
      if (!(isOutage(error) && left.signal.aborted)) remember(KEY, null);
      setState(signal.aborted ? {} : { error });
    }
  }

  useEffect(() => {
    const started = recall<Started>(KEY);
    if (started) watch(started, () => persist(() => api.job(started.job), left.signal));
    return () => left.abort();
  }, []);

  function start(order: NewRegion, file?: File) {
    cancelled.current = new AbortController();
    const subject = { name: order.name, fromFile: !!file };
    watch(subject, async () => {
      if (!file) return (await pickerApi.download(order)).job;
      if (file.size > settings.most_upload_bytes) {
        const params = { max_mb: settings.most_upload_bytes / 2 ** 20 };
        throw new ApiError({ status: 413, code: "upload_too_large", detail: "", params });
      }
      const onShare = (share: number) =>
        setState({ progress: { ...subject, stage: "uploading", share } });
      return (await pickerApi.upload(order, file, onShare, cancelled.current.signal)).job;
    });
  }

  return { ...state, start, cancel: () => cancelled.current.abort(), dismiss: () => setState({}) };
}
