import "./zones.css";
import type { Tariff } from "./shapes";
import { usePistesText } from "./text";

/** From safe to deadly, in inks that no class of road uses. */
export const ZONE_COLOURS = [
  "#b9e6a0",
  "#82d68c",
  "#4fcab0",
  "#62bdea",
  "#7f9df2",
  "#ad86ea",
  "#de6fd2",
  "#9c3f86",
];

export const zoneStyle = (zone: number) => ({
  background: ZONE_COLOURS[zone - 1],
  color: zone === ZONE_COLOURS.length ? "#fff" : "var(--ink)",
});

export function ZoneKey({ tariff }: { tariff: Tariff }) {
  const text = usePistesText().leg;
  return (
    <div class="zone-key">
      <strong>{text.key}</strong>
      <ol>
        {tariff.zone_floors.map((floor, row) => (
          <li key={floor}>
            <b style={zoneStyle(row + 1)}>{row + 1}</b>
            <small>≤{(tariff.zone_floors[row + 1] ?? tariff.dearest_leg + 1) - 1}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
