import { AttributionControl, type Map as MapLibre, type StyleSpecification } from "maplibre-gl";

const FIRST_TILE_PATIENCE_MS = 6000;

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
  if (!style?.sources || signal.aborted) return;

  const credit = new AttributionControl({ compact: false });
  // Timed, since a tile that is missing or never comes raises no error.
  const retreat = setTimeout(
    () => signal.aborted || map.removeControl(credit).setStyle(outlines, { diff: false }),
    FIRST_TILE_PATIENCE_MS,
  );
  map.on("sourcedata", ({ sourceId, tile }) => {
    if (tile?.state === "loaded" && sourceId in style.sources) clearTimeout(retreat);
  });
  // With no listener, MapLibre would log each tile that fails.
  map.on("error", () => {});
  map.addControl(credit, "bottom-left").setStyle(style, { diff: false });
}
