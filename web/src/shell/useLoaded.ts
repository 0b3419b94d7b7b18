import { useEffect, useState } from "preact/hooks";

interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** Run `load` once for each `key`. The outcome for an earlier key is never returned. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [outcome, setOutcome] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ key, value }),
      (error) => wanted && setOutcome({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return outcome.key === key ? outcome : {};
}
