import { AttributionControl, type Map as MapLibre, type StyleSpecification } from "maplibre-gl";

/** Swap the outlines for a street map if its style can be had, and back if no tile can. */
export async function showBasemap(
  map: MapLibre,
  url: string,
  outlines: StyleSpecification,
  signal: AbortSignal,
): Promise<void> {
  const style = await fetch(url, { signal })
    .then((reply) => reply.json())
    .catch(() => null);
  if (!style?.layers || signal.aborted) return;

  const credit = new AttributionControl({ compact: false });
  let settled = false;
  map.on("sourcedata", (event) => {
    if (event.tile) settled = true;
  });
  map.on("error", () => {
    if (settled) return;
    settled = true;
    map.removeControl(credit).setStyle(outlines, { diff: false });
  });
  map.addControl(credit, "bottom-left").setStyle(style, { diff: false });
}
