import { useEffect, useState } from "preact/hooks";
import { operatorApi } from "../../api/operator";
import { pause } from "../../api/pause";
import type { Schemas } from "../../api/types";

const POLL_MS = 3000;

async function fetchPages(count: number): Promise<Schemas["TableList"]> {
  let { tables, before } = await operatorApi.tables();
  for (let page = 1; page < count && before !== null; page++) {
    const older = await operatorApi.tables(before);
    tables = [...tables, ...older.tables];
    before = older.before;
  }
  return { tables, before };
}

/** The newest pages of tables, kept fresh. The last list outlives a failure to renew it. */
export function useTables(pages: number) {
  const [state, setState] = useState<{ list?: Schemas["TableList"]; error?: unknown }>({});
  useEffect(() => {
    const left = new AbortController();
    const { signal } = left;
    async function poll() {
      while (!signal.aborted) {
        await fetchPages(pages).then(
          (list) => signal.aborted || setState({ list }),
          (error) => signal.aborted || setState(({ list }) => ({ list, error })),
        );
        await pause(POLL_MS, signal);
      }
    }
    void poll();
    return () => left.abort();
  }, [pages]);
  return state;
}
