/** The parts of the board that never change. */

import { BackdropAreas, BackdropLines, BackdropNames } from "../../../map/land/Backdrop";
import { useLanguage } from "../../../text/language";
import { Legible } from "../../../ui/Legible";
import { At, MEADOW } from "../art/At";
import { Ground, LOOKS } from "../art/Ground";
import { Arrow, NodeFigure } from "../art/grid";
import { Sky } from "../art/Sky";
import { SCENERY } from "../art/scenery";
import { VoucherFace } from "../art/tokens";
import { between, boundsOf, distanceToSpan, type Layout } from "../logic/layout";
import { type Spot, VOUCHER_FOR } from "../models";
import { useElectricityText } from "../text";

const ARROW_CLEARANCE = 20;
const NAME_SIZE = 22;
const MOST_GROWTH = 1.5;

function Label({ spot, children }: { spot: Spot; children: string }) {
  return (
    <Legible size={21} x={spot[0]} y={spot[1]} most={MOST_GROWTH}>
      <text class="label" x={spot[0]} y={spot[1] + 7}>
        {children}
      </text>
    </Legible>
  );
}

export function Landscape({ layout }: { layout: Layout }) {
  const { links, obstacles, scenery, backdrop, factor, at } = layout;
  const spans = links.map(({ tail, head }): [Spot, Spot] => [at(tail), at(head)]);
  const isClear = ([x, y]: Spot) =>
    spans.every((span) => distanceToSpan([x, y - 13], span) > ARROW_CLEARANCE);
  return (
    <g>
      {backdrop ? (
        <g transform={`scale(${factor})`}>
          <rect width={backdrop.size[0]} height={backdrop.size[1]} fill={MEADOW} />
          <BackdropAreas backdrop={backdrop} />
          <BackdropLines backdrop={backdrop} />
        </g>
      ) : (
        <Sky width={layout.size[0]} />
      )}
      {obstacles.map(({ id, kind, outline, invented }) =>
        outline ? (
          <Ground key={id} kind={kind} outline={outline} invented={invented} isClear={isClear} />
        ) : (
          // Without an outline, a band under each of its links shows it.
          <path
            key={id}
            d={spans
              .flatMap(([a, b], n) => (links[n]!.obstacle === id ? `M${a}L${b}` : []))
              .join("")}
            stroke={LOOKS[kind].fill}
            stroke-width="44"
          />
        ),
      )}
      {scenery.map(({ kind, at: spot }, index) => {
        const Figure = SCENERY[kind];
        return (
          <At key={index} spot={spot} scale={1.15}>
            <Figure tint={index} />
          </At>
        );
      })}
      {backdrop && (
        <g transform={`scale(${factor})`}>
          <BackdropNames backdrop={backdrop} size={NAME_SIZE / factor} most={MOST_GROWTH} />
        </g>
      )}
      {spans.map(([from, to]) => (
        <Arrow key={`${from} ${to}`} from={from} to={to} />
      ))}
    </g>
  );
}

/** Pylons and signs, which stand over the cables. */
export function Landmarks({ layout, vouchers }: { layout: Layout; vouchers: boolean }) {
  const language = useLanguage();
  const text = useElectricityText();
  const { nodes, links, obstacles, at } = layout;
  return (
    <g>
      {nodes.map(({ id, kind, at: spot }) => (
        <At key={id} spot={spot}>
          <g data-node={id}>
            <NodeFigure kind={kind} />
            <circle r="30" fill="transparent" />
            {(kind === "start" || kind === "substation") && (
              <Label spot={[kind === "start" ? -22 : 14, 58]}>{text.nodes[kind]}</Label>
            )}
          </g>
        </At>
      ))}
      {obstacles.map(({ id, kind, name, label_at, outline }) => {
        const link = links.find(({ obstacle }) => obstacle === id);
        const middle = outline
          ? boundsOf(outline).centre
          : link && between(at(link.tail), at(link.head));
        const spot = label_at ?? (middle && ([middle[0], middle[1] + 55] as Spot));
        return (
          spot && (
            <g key={id} class="sign">
              {/* A real map has many nameless woods and fields, which their looks tell apart. */}
              {(name || !layout.backdrop) && (
                <Label spot={spot}>{name?.[language] ?? text.obstacles[kind]}</Label>
              )}
              {vouchers && (
                <At spot={[spot[0], spot[1] - 28]} scale={0.95}>
                  <VoucherFace voucher={VOUCHER_FOR[kind]} />
                </At>
              )}
            </g>
          )
        );
      })}
    </g>
  );
}
