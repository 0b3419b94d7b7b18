import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, type MatchApi } from "../../api/client";
import type { Position } from "../../api/types";
import type { Match } from "../game";

const NOTICE_MS = 6000;

export type Notice = { message: string } | { error: unknown };
type Actions = Pick<Match, "busy" | "play" | "hint" | "explain" | "notify">;

/** What a player can ask of the server, and the notice that tells why it said no. */
export function useActions(
  calls: MatchApi,
  { decision }: Position,
  onPosition: (position: Position) => void,
): [Actions, Notice | null] {
  const [busy, setBusy] = useState(false);
  const [notice, setNotice] = useState<Notice | null>(null);
  // Counts what the player does, so that a slow explanation of an earlier click is dropped.
  const acts = useRef(0);

  useEffect(() => {
    const timer = notice && setTimeout(() => setNotice(null), NOTICE_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [notice]);

  function notify(message: string | null) {
    acts.current += 1;
    setNotice(message === null ? null : { message });
  }

  async function request(send: () => Promise<void>) {
    if (busy) return;
    setBusy(true);
    notify(null);
    try {
      await send();
    } catch (error) {
      if (error instanceof ApiError && error.problem.position) onPosition(error.problem.position);
      setNotice({ error });
    }
    setBusy(false);
  }

  const actions: Actions = {
    busy,
    notify,
    play: (move) => decision && request(async () => onPosition(await calls.play(decision, move))),
    hint: (propose) =>
      request(async () => {
        const move = await calls.hint();
        if (move) propose(move);
      }),
    explain(move) {
      const act = ++acts.current;
      calls.preview(move).catch((error) => act === acts.current && setNotice({ error }));
    },
  };
  return [actions, notice];
}
