import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { afterJobs } from "../../api/jobs";
import type { RatedBoard } from "../../api/types";
import { Dialog } from "../Dialog";
import type { GameText } from "../game";
import { PrintForm } from "./PrintForm";
import { usePrintText } from "./text";

interface Props {
  gameId: string;
  game: GameText;
  options: object;
}

/** Print the board that a match with these options would get. */
export function PrintButton({ gameId, game, options }: Props) {
  const text = usePrintText();
  const [open, setOpen] = useState(false);

  async function findBoard(signal: AbortSignal) {
    const lay = () => api.layBoard(gameId, options);
    return (await afterJobs<RatedBoard>(lay, () => {}, signal))?.board;
  }

  return (
    <>
      <button type="button" class="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text.open}
      </button>
      {/* Outside the form that holds the button, or Enter in it would start a match. */}
      {open &&
        createPortal(
          <Dialog title={text.title} onClose={() => setOpen(false)}>
            <PrintForm gameId={gameId} refusals={game.refusals} findBoard={findBoard} />
          </Dialog>,
          document.body,
        )}
    </>
  );
}
