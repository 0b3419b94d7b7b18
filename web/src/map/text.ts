import type { Sheet } from "../api/types";
import { formats } from "../text/formats";
import { useText } from "../text/language";
import { bearing, distance, groundMetres, nearest, type XY } from "./paper";

const EN_WINDS = "north,north-east,east,south-east,south,south-west,west,north-west".split(",");
const FR_WINDS =
  "au nord,au nord-est,à l’est,au sud-est,au sud,au sud-ouest,à l’ouest,au nord-ouest".split(",");
/** Any nearer than this, a spot is at the place. */
const AT_MM = 0.5;

export const en = {
  format: formats("en-GB"),
  at: (place: string) => `at ${place}`,
  near: (length: string, wind: number, place: string) => `${length} ${EN_WINDS[wind]} of ${place}`,
  keys: {
    arrows: "Arrows",
    move: "move",
    shift: "Shift",
    finely: "small steps",
    pages: "Page Up, Page Down",
    space: "Space",
    enter: "Enter",
    toButton: "go to the main button",
  },
};

export const fr: typeof en = {
  format: formats("fr-FR"),
  at: (place) => `à ${place}`,
  near: (length, wind, place) =>
    `à ${length} ${FR_WINDS[wind]} ${/^[aeiou]/i.test(place.normalize("NFD")) ? "d’" : "de "}${place}`,
  keys: {
    arrows: "Flèches",
    move: "déplacer",
    shift: "Maj",
    finely: "petits pas",
    pages: "Page préc., Page suiv.",
    space: "Espace",
    enter: "Entrée",
    toButton: "aller au bouton principal",
  },
};

export const useMapText = () => useText({ en, fr });

/** Puts a sheet's lengths and spots into words, such as "400 m north of Schaan". */
export function useDirections({ places, points, scale, scenery }: Sheet) {
  const text = useMapText();
  const length = (mm: number) => text.format.ground(10 * Math.round(groundMetres(mm, scale) / 10));

  function whereIs(spot: XY): string {
    const names = [
      ...places.map(({ name, point }) => ({ name, at: points[point]! })),
      ...scenery.places.map(({ text, x, y }) => ({ name: text, at: [x, y] as XY })),
    ];
    const { name, at } = nearest(names, (each) => each.at, spot, Number.POSITIVE_INFINITY)!;
    const gap = distance(at, spot);
    if (gap < AT_MM) return text.at(name);
    return text.near(length(gap), Math.round(bearing(at, spot) / 45) % 8, name);
  }

  return { length, whereIs };
}
