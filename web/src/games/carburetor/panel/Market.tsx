/** The fuel and weather markers, this turn's die and card, and the fuels' price curves. */

import { Icon, MARKER_COLOURS, MarkerGlyph } from "../art/pieces";
import { Vane } from "../art/Vane";
import { ERAS, FUELS, HIGHEST_MARK, LOWEST_MARK, WEATHER } from "../logic/constants";
import { fuelForecast, fuelPrice } from "../logic/economy";
import type { Board, View } from "../models";
import { useCarburetorText } from "../text";

const x = (era: number) => 28 + (era - 1) * 36;
const y = (mark: number) => 10 + (HIGHEST_MARK - mark) * 8;
const DASHES = { coal: undefined, oil: "7 3", uranium: "2 3" };

/** The six markers, always in sight. */
export function Markers({ view }: { view: View }) {
  const text = useCarburetorText();
  const readings = [
    ...FUELS.map((fuel) => [fuel, text.money(fuelPrice(view, fuel))] as const),
    ...WEATHER.map((marker) => [marker, text.signed(view.markers[marker]!)] as const),
  ];
  return (
    <ul class="markers">
      {readings.map(([marker, reading]) => (
        <li key={marker} data-marker={marker} class={view.discounts[marker] ? "mined" : ""}>
          <Icon>
            <MarkerGlyph marker={marker} />
          </Icon>
          <b>{reading}</b>
          <small>{text.markers[marker]}</small>
        </li>
      ))}
    </ul>
  );
}

/** This turn's die and card. */
export function Fate({ board, view }: { board: Board; view: View }) {
  const text = useCarburetorText();
  const card = view.card === null ? undefined : board.cards[view.card];
  return (
    <div class="fate">
      <svg viewBox="-32 -32 64 64" role="img" aria-label={text.fate.die(view.die)}>
        <Vane die={view.die} />
      </svg>
      <p key={view.card}>
        <strong>{card ? text.name(card.name) : text.fate.title}</strong>
        <span>{card ? text.fate.effect(card, view.era) : text.fate.notYet}</span>
      </p>
    </div>
  );
}

/** Each fuel's curve through the eras, and where its marker is heading. */
export function Curves({ board, view }: { board: Board; view: View }) {
  const text = useCarburetorText();
  const eraCard = board.cards.findIndex(({ effect }) => effect === "era");
  const paths = FUELS.map((fuel) => ({ fuel, ahead: fuelForecast(board, view, fuel) }));
  const summary = paths.map(
    ({ fuel, ahead }) => `${text.markers[fuel]}: ${ahead.map(([, mark]) => mark).join(", ")}`,
  );
  return (
    <section class="curves">
      <h2>{text.curves.title}</h2>
      <svg viewBox="0 0 232 142" role="img" aria-label={summary.join(". ")}>
        <rect x={x(view.era) - 12} y="2" width="24" height="139" rx="5" fill="#fbe9a0" />
        {[LOWEST_MARK, 0, 4, 8, HIGHEST_MARK].map((mark) => (
          <g key={mark}>
            <path d={`M20 ${y(mark)}H214`} stroke={mark ? "#ddd2b8" : "#a99c80"} />
            <text x="8" y={y(mark) + 4}>
              {text.number(mark)}
            </text>
          </g>
        ))}
        {ERAS.map((era) => (
          <text key={era} x={x(era)} y="138">
            {era}
          </text>
        ))}
        {paths.map(({ fuel, ahead }, row) => (
          <g key={fuel} fill="none" stroke={MARKER_COLOURS[fuel]} stroke-linejoin="round">
            <polyline
              points={board.curves[fuel]!.map((mark, n) => [x(n + 1), y(mark)]).join(" ")}
              stroke-width="4"
              opacity="0.18"
            />
            <polyline
              points={ahead.map(([era, mark]) => [x(era), y(mark)]).join(" ")}
              stroke-width="2"
              stroke-dasharray={DASHES[fuel]}
            />
            <g
              transform={`translate(${x(ahead[0]![0]) + (row - 1) * 7} ${y(ahead[0]![1])}) scale(.55)`}
            >
              <circle r="13" fill="#fff" stroke-width="2" />
              <g stroke="none">
                <MarkerGlyph marker={fuel} />
              </g>
            </g>
          </g>
        ))}
      </svg>
      <p class="aside">
        {text.curves.key}{" "}
        {!view.last_round &&
          view.phase !== "over" &&
          text.curves.deck(
            board.cards.length - view.drawn.length,
            view.drawn.includes(eraCard),
            view.era,
          )}
      </p>
    </section>
  );
}
