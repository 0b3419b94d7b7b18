import type { NamedRegion } from "../../api/types";
import { ROAD_KINDS } from "../../map/features";
import { ROADS } from "../../map/palette";
import { usePickerText } from "../text";

export function RegionFacts({ region }: { region: NamedRegion }) {
  const { format, region: text } = usePickerText();
  return (
    <>
      <ul class="tiers">
        {ROAD_KINDS.map((tier) => {
          const { fill, casing, width } = ROADS[tier];
          return (
            <li key={tier}>
              <svg viewBox="0 0 44 20" aria-hidden="true" fill="none">
                <path d="M2 16C16 16 26 4 42 4" stroke={casing} stroke-width={width * 1.5 + 2} />
                <path d="M2 16C16 16 26 4 42 4" stroke={fill} stroke-width={width * 1.5} />
              </svg>
              <strong>{format.number(region.km[tier] ?? 0)}&nbsp;km</strong>
              <small>{text.tiers[tier]}</small>
            </li>
          );
        })}
      </ul>
      <p class="aside">
        {[text.places(region.places), text.source(region.source, region.data_date)].join(" · ")}
      </p>
      {region.warnings?.map((warning) => (
        <p key={warning} class="advice">
          {warning}
        </p>
      ))}
    </>
  );
}
