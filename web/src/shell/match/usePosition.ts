import { useCallback, useEffect, useState } from "preact/hooks";
import type { MatchApi } from "../../api/client";
import { follow } from "../../api/follow";
import type { Position } from "../../api/types";

/** The newest position of a match, kept live. `accept` offers one that came by another way. */
export function usePosition(calls: MatchApi) {
  const [position, setPosition] = useState<Position>();
  const [offline, setOffline] = useState(false);
  const [error, setError] = useState<unknown>();

  const accept = useCallback((next: Position) => {
    setOffline(false);
    // The reply to a move can arrive after the stream has told of a later one.
    setPosition((known) => (known && known.version >= next.version ? known : next));
  }, []);

  useEffect(
    () =>
      follow(calls, { onPosition: accept, onOffline: () => setOffline(true), onRefused: setError }),
    [calls, accept],
  );
  return { position, offline, error, accept };
}
