import type { Wordings } from "../text/codes";
import { formats } from "../text/formats";
import { useText } from "../text/language";

const english = formats("en-GB");
const french = formats("fr-FR");

export const en = {
  formats: english,
  title: "Routes",
  region: "Region",
  from: "From",
  to: "To",
  placeholder: "A place, or click the map",
  swap: "Swap",
  weights: { points: "Fewest points", length: "Shortest" },
  minorRoads: "Streets and tracks too",
  oneway: "Obey one-way roads",
  invitation: "Click two spots on the map, or name two places.",
  points: (points: number) => `${english.number(points)} points`,
  pricing: "At 1:200 000 a millimetre costs 3 points on red, 4 on yellow and 5 on white.",
  tiers: { red: "Red road", yellow: "Yellow road", white: "White road", minor: "Street or track" },
  passes: (places: string) => `Through ${places}.`,
  download: "Download as GeoJSON",
  refusals: {
    no_route: "No open road joins these two spots. Try with streets and tracks.",
    no_open_road: "This region has no main road. Try with streets and tracks.",
    far_from_road: ({ km, swapped }: { km: number; swapped: boolean }) =>
      swapped
        ? "Latitude and longitude seem to be swapped."
        : `The nearest road is ${english.ground(km * 1000)} away. Pick a spot closer to one.`,
    unknown_place: ({ name, suggestions }: { name: string; suggestions: string[] }) =>
      `No place here is called “${name}”.${suggestions.length ? ` Try ${suggestions.join(" or ")}.` : ""}`,
    ambiguous_place: ({ name }: { name: string }) =>
      `Several places are called “${name}”. Click the one that you mean.`,
    unknown_node: "No road here has a node of that number.",
    bad_position: "Those coordinates are off the map. Latitude comes first.",
  } satisfies Wordings,
};

export const fr: typeof en = {
  formats: french,
  title: "Itinéraires",
  region: "Région",
  from: "Départ",
  to: "Arrivée",
  placeholder: "Un lieu, ou cliquez sur la carte",
  swap: "Inverser",
  weights: { points: "Le moins de points", length: "Le plus court" },
  minorRoads: "Rues et chemins aussi",
  oneway: "Respecter les sens uniques",
  invitation: "Cliquez sur deux endroits de la carte, ou nommez deux lieux.",
  points: (points) => `${french.number(points)} points`,
  pricing: "Au 1:200 000, un millimètre coûte 3 points en rouge, 4 en jaune et 5 en blanc.",
  tiers: {
    red: "Route rouge",
    yellow: "Route jaune",
    white: "Route blanche",
    minor: "Rue ou chemin",
  },
  passes: (places) => `Par ${places}.`,
  download: "Télécharger en GeoJSON",
  refusals: {
    no_route: "Aucune route ouverte ne relie ces deux endroits. Essayez avec les rues et chemins.",
    no_open_road: "Cette région n’a pas de route principale. Essayez avec les rues et chemins.",
    far_from_road: ({ km, swapped }) =>
      swapped
        ? "La latitude et la longitude semblent inversées."
        : `La route la plus proche est à ${french.ground(km * 1000)}. Rapprochez-vous-en.`,
    unknown_place: ({ name, suggestions }) =>
      `Aucun lieu ne s’appelle «\u00a0${name}\u00a0» ici.${suggestions.length ? ` Essayez ${suggestions.join(" ou ")}.` : ""}`,
    ambiguous_place: ({ name }) =>
      `Plusieurs lieux s’appellent «\u00a0${name}\u00a0». Cliquez sur le bon.`,
    unknown_node: "Aucune route d’ici n’a de nœud de ce numéro.",
    bad_position: "Ces coordonnées sont hors de la carte. La latitude vient en premier.",
  },
};

export const useExplorerText = () => useText({ en, fr });
