import { useMemo } from "preact/hooks";
import { Ground, SEA } from "./art/Ground";
import { bounds, readIsland } from "./logic/island";
import type { Board } from "./models";
import { useCarburetorText } from "./text";

/** The whole island with no match on it. */
export function BoardPreview({ board }: { board: Board }) {
  const text = useCarburetorText();
  const island = useMemo(() => readIsland(board), [board]);
  return (
    <>
      <svg
        viewBox={bounds(island).join(" ")}
        role="img"
        aria-label={text.island}
        style={{ background: SEA }}
      >
        <Ground island={island} />
      </svg>
      {island.invented.size > 0 && <small>{text.invented.key}</small>}
    </>
  );
}
