import { formats } from "../../../text/formats";

type Share = { percent: number };
type Change = { before: number; after: number };
type Roads = { roads: number };
type Place = { place: string };

const english = (percent: number) => formats("en-GB").percent(percent / 100);
const french = (percent: number) => formats("fr-FR").percent(percent / 100);

export const englishHints = {
  hide: (p: Place & { cuts: number }) =>
    `The hunter needs ${p.cuts} of his roadblocks to cut ${p.place} off from the border, and a spy who varies his start is harder to find.`,
  escape: "The border is within reach: cross it.",
  near_border: "From there the border is one move away, unless the hunter cuts every road to it.",
  crossroads: (p: Roads & Share) =>
    `${p.roads}\u00a0open roads meet there, and a shrewd hunter would put the chance that you are near there at about ${english(p.percent)}.`,
  way_open: (p: Share) =>
    `The way out is still open from there, and a shrewd hunter would put the chance that you are near there at about ${english(p.percent)}.`,
  circle_splits: (p: Share) =>
    `The chance that the spy is in this circle is about ${english(p.percent)}, so either answer narrows the search.`,
  circle_holds: (p: Share) =>
    `The spy is very likely in this circle (about ${english(p.percent)}), and a yes earns the most roadblocks.`,
  circle_aside:
    "The spy is unlikely to be in this circle, and a no lets you block any road outside it.",
  circle_earns: (p: Share & { credit: number }) =>
    `The chance that the spy is in this wide circle is about ${english(p.percent)}, and it earns ${p.credit}\u00a0mm of credit for a small one later.`,
  circle_spends: (p: Share & { radius: number }) =>
    `This small circle spends credit to hold the spy to ${p.radius}\u00a0mm. The chance that he is in it is about ${english(p.percent)}.`,
  shut_in: (p: Share) =>
    `The chance that these roadblocks shut the spy in at once is about ${english(p.percent)}.`,
  hold_border: (p: Change) =>
    `These roadblocks lower the risk that the spy escapes this turn from about ${english(p.before)} to ${english(p.after)}.`,
  narrow_ways: "These roadblocks cut the best ways out from where the spy is likely to be.",
  no_roadblock: "There is no road to block this turn.",
};

export const frenchHints: typeof englishHints = {
  hide: (p) =>
    `Il faut ${p.cuts}\u00a0barrage${p.cuts > 1 ? "s" : ""} pour couper ${p.place} de la frontière, et un espion qui varie son départ est plus dur à trouver.`,
  escape: "La frontière est à portée\u00a0: franchissez-la.",
  near_border:
    "De là, la frontière est à un déplacement, sauf si le chasseur coupe toutes les routes qui y mènent.",
  crossroads: (p) =>
    `${p.roads}\u00a0routes libres s’y croisent, et un chasseur avisé estimerait à environ ${french(p.percent)} vos chances d’être dans ce secteur.`,
  way_open: (p) =>
    `De là, la voie reste libre, et un chasseur avisé estimerait à environ ${french(p.percent)} vos chances d’être dans ce secteur.`,
  circle_splits: (p) =>
    `L’espion a environ ${french(p.percent)} de chances d’être dans ce cercle\u00a0: chaque réponse resserre les recherches.`,
  circle_holds: (p) =>
    `L’espion est très probablement dans ce cercle (environ ${french(p.percent)}), et un oui donne le plus de barrages.`,
  circle_aside:
    "L’espion n’est sans doute pas dans ce cercle, et un non permet de barrer toute route située au-dehors.",
  circle_earns: (p) =>
    `L’espion a environ ${french(p.percent)} de chances d’être dans ce grand cercle, qui rapporte ${p.credit}\u00a0mm de crédit pour un petit cercle plus tard.`,
  circle_spends: (p) =>
    `Ce petit cercle dépense du crédit pour limiter l’espion à ${p.radius}\u00a0mm. Il a environ ${french(p.percent)} de chances d’y être.`,
  shut_in: (p) =>
    `Ces barrages ont environ ${french(p.percent)} de chances de cerner l’espion dès maintenant.`,
  hold_border: (p) =>
    `Ces barrages font passer le risque que l’espion s’échappe à ce tour d’environ ${french(p.before)} à ${french(p.after)}.`,
  narrow_ways:
    "Ces barrages coupent les meilleures issues de la zone où l’espion se trouve sans doute.",
  no_roadblock: "Il n’y a aucune route à barrer à ce tour.",
};
