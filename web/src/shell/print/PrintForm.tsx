import { useEffect, useState } from "preact/hooks";
import { ApiError, send } from "../../api/client";
import { useLanguage } from "../../text/language";
import type { GameText } from "../game";
import { Choice } from "../home/Choice";
import { useRequest } from "../useRequest";
import { Warning } from "../Warning";
import { usePrintText } from "./text";

const PAPERS = ["a4", "a3"].map((value) => ({ value, label: value.toUpperCase() }));
/** A browser may still be reading the file after the click that saves it. */
const FILE_KEPT_MS = 60_000;

interface Props {
  gameId: string;
  refusals: GameText["refusals"];
  /** The board's hash. Undefined once `signal` has aborted. */
  findBoard(signal: AbortSignal): Promise<string | undefined>;
}

function save(file: Blob, name: string) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_KEPT_MS);
}

/** Fetched rather than linked, so that the wait and any refusal can be worded. */
export function PrintForm({ gameId, refusals, findBoard }: Props) {
  const text = usePrintText();
  const language = useLanguage();
  const { busy, error, run } = useRequest();
  const [paper, setPaper] = useState("a4");
  const [saved, setSaved] = useState("");
  const [closed] = useState(() => new AbortController());
  useEffect(() => () => closed.abort(), [closed]);

  async function download() {
    const { signal } = closed;
    setSaved("");
    const board = await findBoard(signal);
    if (!board) return;
    const query = new URLSearchParams({ game: gameId, paper, language });
    const reply = await send(`/boards/${board}/pdf?${query}`, { signal });
    const name = reply.headers.get("Content-Disposition")?.split("filename=")[1] ?? `${gameId}.pdf`;
    save(await reply.blob().catch(() => Promise.reject(ApiError.unreachable())), name);
    setSaved(name);
  }

  return (
    <>
      <p>{text.body}</p>
      <Choice legend={text.paper} options={PAPERS} value={paper} onChange={setPaper} />
      <Warning error={error} own={{ refusals }} />
      <button type="button" class="button primary" disabled={busy} onClick={() => run(download)}>
        {busy ? text.drawing : text.download}
      </button>
      <p class="aside" role="status">
        {saved && `${text.saved(saved)} `}
        {text.actualSize}
      </p>
    </>
  );
}
