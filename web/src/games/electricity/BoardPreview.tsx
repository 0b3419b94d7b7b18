import { useMemo } from "preact/hooks";
import { BackdropNames } from "../../map/land/Backdrop";
import { useLanguage } from "../../text/language";
import { At } from "./art/At";
import { NodeFigure } from "./art/grid";
import { Landscape } from "./board/Landscape";
import { layOut } from "./logic/layout";
import type { Board, ObstacleKind } from "./models";
import { useElectricityText } from "./text";

/** Where names crowd, these are kept first. */
const NAMED: ObstacleKind[] = ["city", "water", "village"];

/** The whole board with no match on it. It is too small for signs, so names stand for them. */
export function BoardPreview({ board }: { board: Board }) {
  const [text, language] = [useElectricityText(), useLanguage()];
  const { backdrop, obstacles } = board;
  const layout = useMemo(
    () => layOut({ ...board, backdrop: backdrop && { ...backdrop, names: [] } }),
    [board],
  );
  const signs = NAMED.flatMap((wanted) =>
    obstacles.flatMap(({ kind, name, label_at: at }) =>
      kind === wanted && name && at ? { text: name[language], kind, at } : [],
    ),
  );
  return (
    <svg viewBox={`0 0 ${layout.size.join(" ")}`} role="img" aria-label={text.board}>
      <Landscape layout={layout} />
      {layout.nodes.map(({ id, kind, at }) => (
        <At key={id} spot={at}>
          <NodeFigure kind={kind} />
        </At>
      ))}
      {backdrop && (
        <g transform={`scale(${layout.factor})`}>
          <BackdropNames
            backdrop={{ ...backdrop, names: [...signs, ...backdrop.names] }}
            size={30}
          />
        </g>
      )}
    </svg>
  );
}
