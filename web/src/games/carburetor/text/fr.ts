import { formats } from "../../../text/formats";
import { PLANTS, RANSOM } from "../logic/constants";
import type { Action, Card, Entry, Fuel, Invention, Kind, Marker, Terrain, View } from "../models";
import type { en } from "./en";
import { frenchHints } from "./hints";
import type { Tried } from "./params";

const format = formats("fr-FR");
const SEATS = ["Rouge", "Bleu", "Vert", "Violet", "Orange", "Noir"];
const ERAS = [
  "Révolution industrielle",
  "Énergies fossiles",
  "Petit choc pétrolier",
  "Âge nucléaire",
  "Grand choc pétrolier",
  "Énergies du futur",
];
const KINDS: Record<Kind, string> = {
  coal: "Charbon",
  oil: "Pétrole",
  nuclear: "Nucléaire",
  solar: "Solaire",
  wind: "Éolien",
  hydro: "Barrage",
  fusion: "Fusion",
};
const POWERED: Record<Kind, string> = {
  coal: "à charbon",
  oil: "à pétrole",
  nuclear: "nucléaire",
  solar: "solaire",
  wind: "éolienne",
  hydro: "hydraulique",
  fusion: "à fusion",
};
const MARKERS: Record<Marker, string> = {
  coal: "Charbon",
  oil: "Pétrole",
  uranium: "Uranium",
  sun: "Soleil",
  wind: "Vent",
  rain: "Pluie",
};
const TERRAINS: Record<Terrain, string> = {
  plain: "Plaine",
  coast: "Côte",
  desert: "Désert",
  river: "Rivière",
  mountain: "Montagne",
  hideout: "Repaire",
};
const SOURCES: Record<Fuel, string> = {
  coal: "mine de charbon",
  oil: "puits de pétrole",
  uranium: "mine d’uranium",
};
const OF_FUEL: Record<Fuel, string> = {
  coal: "de charbon",
  oil: "de pétrole",
  uranium: "d’uranium",
};
const INVENTIONS: Record<Invention, string> = {
  sea: "mer",
  river: "rivière",
  coast: "côte",
  peninsula: "péninsule",
  desert: "désert",
  mountain: "montagne",
  hideout: "repaire",
  source: "mine ou puits",
};
const DIRECTIONS = [
  "au nord-est",
  "à l’est",
  "au sud-est",
  "au sud-ouest",
  "à l’ouest",
  "au nord-ouest",
];
const STEPS: Record<View["phase"], string> = {
  setup: "Placez d’abord votre prospecteur.",
  terrorist: "Déplacez d’abord un terroriste.",
  era: "Placez d’abord le prospecteur de la nouvelle ère.",
  produce: "Choisissez d’abord les centrales qui tournent.",
  act: "C’est le moment d’agir, ou de finir votre tour.",
  over: "La partie est terminée.",
};

const who = (seat: number) => SEATS[seat]!;
const of = (seat: number) => (who(seat).startsWith("O") ? `d’${who(seat)}` : `de ${who(seat)}`);
const { signed, list } = format;
const money = (amount: number) => `${format.number(amount)}\u00a0C`;
const change = (amount: number) => `${signed(amount)}\u00a0C`;
const some = (count: number, thing: string) => `${count}\u00a0${thing}${count > 1 ? "s" : ""}`;
const plant = (kind: Kind) => `centrale ${POWERED[kind]}`;
const lower = (marker: Marker) => MARKERS[marker].toLowerCase();

function effect(card: Card, era: number): string {
  switch (card.effect) {
    case "era":
      return "Une nouvelle ère commence. À la sixième, c’est la dernière manche.";
    case "rise":
    case "fall":
      return `Le marqueur désigné par le dé ${card.effect === "rise" ? "monte" : "baisse"} de 1.`;
    case "drift":
      return `${MARKERS[card.marker]}\u00a0: −1 sur un dé de 1 à 3, sinon +1.`;
    case "shift":
      return `${MARKERS[card.marker]} ${signed(card.by)}.`;
    case "terrorist":
      return `Un terroriste apparaît ${DIRECTIONS[card.hideout - 1]}.`;
    case "contract":
      return card.amounts[era - 1]
        ? `${change(card.amounts[era - 1]!)} au meilleur rendement sans combustible.`
        : "Rien pour l’instant. Plus tard, elle paie le meilleur rendement sans combustible.";
    case "aid":
      return `${money(card.amount)} à partager\u00a0: plus on joue tard dans le tour, plus on reçoit.`;
    case "cash":
      return `${change(card.amount)}${card.per ? ` par ${plant(card.per)} possédée` : ""}.`;
  }
}

function entry({ reason, kind, count }: Entry): string {
  const names = { ...KINDS, uranium: "Uranium", carbon: "Carbone", radioactive: "Radioactif" };
  const lines: Record<Entry["reason"], string> = {
    card: "Carte destin",
    income: "Revenu",
    build: "Construction",
    demolish: "Démolition",
    clean: "Nettoyage",
    bribe: "Pot-de-vin",
    kidnap: "Enlèvement",
    fuel: "Achat",
    ransom: "Rançon",
    hire: "Embauche",
  };
  return `${lines[reason]}${kind ? `\u00a0: ${names[kind].toLowerCase()}` : ""}${count > 1 ? ` ×\u00a0${count}` : ""}`;
}

const moveTo = (cell: string) => `Aller en ${cell}`;

function deed(action: Action): string {
  if (action.type === "move") return moveTo(action.to);
  if (action.type === "build") return KINDS[action.kind];
  if (action.type === "kidnap") return `Enlever ${who(action.seat)}`;
  return { demolish: "Démolir", clean: "Nettoyer", mine: "Extraire", bribe: "Corrompre" }[
    action.type
  ];
}

const tried = ({ games, monopoly_percent }: Tried) =>
  `Sur ${games} parties entre robots, ${monopoly_percent}\u00a0% ont fini par un monopole`;

export const fr: typeof en = {
  number: format.number,
  title: "Carburetor",
  tagline:
    "Éclairez une île pendant six ères. Le combustible rapporte vite, mais où mettre les déchets\u00a0?",
  quickMatch: "Contre deux robots",
  primer: [
    {
      title: "Envoyez vos prospecteurs,",
      body: "avec deux actions chacun par tour\u00a0: marcher, construire, nettoyer, extraire ou corrompre une centrale rivale.",
    },
    {
      title: "Brûlez du combustible",
      body: "tant qu’il reste de la place pour les déchets. Le soleil, le vent, l’eau et la fusion n’en laissent pas, et remportent les grands contrats des dernières ères.",
    },
    {
      title: "Enrichissez-vous.",
      body: "Gagnez dès que vous pouvez racheter tous vos rivaux, ou soyez le plus riche à la fin de la sixième ère.",
    },
  ],
  seatName: who,
  name: (name) => name.fr,
  money,
  change,
  signed,
  kinds: KINDS,
  markers: MARKERS,
  terrains: TERRAINS,
  sources: SOURCES,
  eras: ERAS,
  era: (era) => `Ère ${era} sur 6`,
  lastRound: "Dernière manche",
  turn: (turn) => (turn ? `Tour ${turn}` : "Mise en place"),
  island: "L’île",
  invented: {
    mark: "Inventé",
    key: "Les cases hachurées sont inventées. Le reste vient de la carte.",
    here: (things) => `inventé\u00a0: ${list(things.map((each) => INVENTIONS[each]))}`,
  },
  hint: "Conseil",
  cancel: "Annuler",
  waste: {
    actions: (left) => `Il vous reste ${some(left, "action")} ce tour-ci.`,
    income: (amount) => `Brûler votre combustible rapporterait ${money(amount)} ce tour-ci.`,
    plant: (kind) => `Vous perdez cette centrale\u00a0: ${KINDS[kind]}.`,
    taken: (cell) =>
      `Le terroriste en ${cell} prendra votre prospecteur en otage. La rançon est de ${money(RANSOM)}.`,
    newcomers: "Vous ne pourriez plus payer le nouveau prospecteur que vous avez placé.",
  },
  waiting: (seat) => `${who(seat)} joue`,
  plants: (count) => some(count, "centrale"),
  holdings: (plants, crew, held) =>
    `${some(plants, "centrale")} · ${some(crew, "prospecteur")}${held ? ` · ${some(held, "otage")}` : ""}`,
  monopolyAt: (cash) => `Monopole à ${money(cash)}`,
  cell: {
    peninsula: "Péninsule",
    terrorist: "terroriste",
    prospector: (seat) => `prospecteur ${of(seat)}`,
    plant: ({ kind, owner }, output) => `${plant(kind)} ${of(owner)}, rapporte ${money(output)}`,
    fuel: (units) => some(units, "combustible"),
    waste: ({ kind, amount }) =>
      `${some(amount, "déchet")} ${kind === "carbon" ? "carboné" : "radioactif"}${amount > 1 ? "s" : ""}`,
  },
  fate: {
    title: "Carte destin",
    notYet: "Pas encore tirée.",
    die: (die) => (die ? `Le dé indique ${die}\u00a0: ${DIRECTIONS[die - 1]}` : "La girouette"),
    effect,
  },
  curves: {
    title: "Prix par ère",
    key: "En pâle, les courbes des ères. En foncé, les cours actuels prolongés.",
    deck: (left, eraGone, era) =>
      `${era < 6 ? "Prochaine ère" : "Dernière manche"} ${eraGone ? `après le mélange${left ? `, dans plus de ${some(left, "tour")}` : ""}` : `d’ici ${some(left, "carte")}`}.`,
  },
  contracts: {
    title: "Rendement sans combustible",
    prizes: (cards, byEra) =>
      `Le meilleur remporte les contrats (${some(cards, "carte")}), qui paient en tout, d’ère en ère, ${list(byEra.map(money))}.`,
  },
  ledger: {
    title: "Comptes",
    of: (seat) => `Comptes ${of(seat)}`,
    empty: "Aucun tour joué.",
    nothing: "Aucun mouvement.",
    balance: (opening, closing) => `${money(opening)} → ${money(closing)}`,
    entry,
  },
  plantTable: {
    title: "Les sept centrales",
    heads: ["Centrale", "Terrain", "Bâtir / démolir", "Revenu"],
    yields(kind) {
      const { output, weather, fuel } = PLANTS[kind];
      return weather
        ? `${output} + ${lower(weather)}`
        : fuel
          ? `${output} pour 1 ${lower(fuel)}`
          : `${output}`;
    },
  },
  place: {
    title: (seat) => `${who(seat)}\u00a0: un prospecteur`,
    first:
      "Choisissez une case de terre. Avec 15\u00a0C, visez une plaine verte\u00a0: une centrale à charbon y coûte 5\u00a0C et se rembourse vite.",
    newEra: (era) => `Ère ${era}\u00a0: ${ERAS[era - 1]}`,
    gift: "Chacun place un prospecteur offert. Les prix suivent ensuite leurs courbes.",
    pick: "Choisissez une case",
    on: (cell) => `Placer en ${cell}`,
  },
  steer: {
    title: "Déplacez un terroriste",
    advice: (die) => `Vous avez fait ${die}\u00a0: l’un d’eux part ${DIRECTIONS[die - 1]}.`,
    stays: (cell) => `${cell} fait face à la mer et reste sur place.`,
    goes(cell, to, hit, caught) {
      const harms = caught.map((seat) => `capture le prospecteur ${of(seat)}`);
      if (hit) harms.unshift(`détruit la ${plant(hit.kind)} ${of(hit.owner)}`);
      return `${cell} ${list([`va en ${to}`, ...harms])}.`;
    },
    confirm: "Déplacer ce terroriste",
  },
  produce: {
    title: "Production",
    advice:
      "Les flèches montrent où iront les déchets. Pour en changer, choisissez la centrale, puis une case.",
    pickCell: (cell) => `Choisissez une case marquée pour les déchets de ${cell}.`,
    plantFirst: "Choisissez d’abord une de vos centrales approvisionnées.",
    blocked: (count) =>
      `Plus de place pour les déchets de ${some(count, "centrale")}. Nettoyez une case.`,
    choose: "Choisir centrale par centrale",
    redirect: (cell) => `Rediriger les déchets de ${cell}`,
    dumpOn: (cell) => `Déchets en ${cell}`,
    confirm: (count, all, income) =>
      count
        ? `${count === all ? "Tout brûler" : `Brûler ${count} sur ${all}`}\u00a0: ${change(income)}`
        : "Ne rien brûler",
  },
  act: {
    title: (seat) => `${who(seat)}\u00a0: vos actions`,
    prospector: (cell, left) => `Prospecteur en ${cell}, encore ${some(left, "action")}`,
    moveTo,
    deed,
    gain: (amount) => `${change(amount)}/tour`,
    effects: {
      demolish: "libère la case",
      clean: "vide la case",
      mine: "prix −1\u00a0C ce tour",
      kidnap: "pour de bon",
    },
    onlyWalk: "Rien à faire ici. Choisissez une case marquée pour vous y rendre.",
    winning: "Monopole\u00a0! Finissez le tour pour gagner.",
    otherSite: "Autre site",
    buildHere: "Bâtir la fusion",
  },
  shop: {
    title: "Achats",
    fuel: (units, room) => `Combustible à acheter\u00a0: ${units} sur ${room}`,
    units: (cell) => `Unités pour ${cell}`,
    unit: (price, output) => `${money(price)}, rapporte ${money(output)}`,
    ransom: (price) => `Rançon\u00a0: ${money(price)}`,
    hire: (price) => `Embaucher\u00a0: ${money(price)}`,
    cancel: "Annuler les recrues",
    pickCell: "Choisissez une case pour le prospecteur.",
    confirm(bill, { fuel, ransom, hire }) {
      if (hire || ransom.length) return `Payer ${money(bill)} et finir`;
      return Object.values(fuel).some(Boolean)
        ? `Faire le plein (${money(bill)}) et finir`
        : "Finir le tour";
    },
  },
  over: {
    won: "Vous gagnez\u00a0!",
    winners: (seats) =>
      `${list(seats.map(who))} ${seats.length > 1 ? "se partagent la victoire" : "gagne"}`,
    monopoly: (seat) => `${who(seat)} peut racheter tous ses rivaux\u00a0: c’est le monopole.`,
    limit:
      "La sixième ère s’achève. Le plus riche l’emporte, puis la valeur des centrales départage.",
  },
  events: {
    placed: ({ seat, cell }) => `${who(seat)} place un prospecteur en ${cell}.`,
    turn_began: ({ seat, die }) => `${who(seat)} fait ${die}.`,
    terrorist_stayed: ({ cell }) => `Le terroriste en ${cell} fait face à la mer et reste.`,
    terrorist_moved: ({ seat, cell, to }) =>
      `${who(seat)} déplace un terroriste de ${cell} en ${to}.`,
    terrorist_appeared: ({ cell }) => `Un terroriste apparaît en ${cell}.`,
    no_terrorist_left: "Les dix terroristes sont déjà en jeu.",
    plant_destroyed: ({ seat, kind, cell }) =>
      `Un terroriste détruit la ${plant(kind)} ${of(seat)} en ${cell}.`,
    prospectors_held: ({ seat, count, cell }) =>
      `En ${cell}, un terroriste prend en otage ${some(count, "prospecteur")} ${of(seat)}.`,
    reshuffled: "Les cartes destin sont remélangées.",
    card_drawn: ({ seat, name }) => `${who(seat)} tire «\u00a0${name.fr}\u00a0».`,
    card_settled: ({ seat, amount }) =>
      amount
        ? `${who(seat)} ${amount > 0 ? "reçoit" : "paie"} ${money(Math.abs(amount))}.`
        : `Cela ne change rien pour ${who(seat)}.`,
    contract_won: ({ seat, amount, output }) =>
      `Avec un rendement de ${money(output)} sans combustible, ${who(seat)} remporte ${money(amount)}.`,
    contract_lapsed: "Aucun contrat n’est attribué.",
    marker_moved: ({ marker, by, value }) =>
      `${MARKERS[marker]}\u00a0: ${by > 0 ? "monte" : by < 0 ? "baisse" : "reste"} à ${value}.`,
    era_began: ({ era }) => `L’ère ${era} commence\u00a0: ${ERAS[era - 1]}.`,
    gift_lapsed: ({ seat }) => `${who(seat)} a déjà six prospecteurs.`,
    last_round: "La sixième ère s’achève\u00a0: c’est la dernière manche.",
    collected: ({ seat, count, amount }) =>
      `${who(seat)} tire ${money(amount)} de ${some(count, "centrale")} sans combustible.`,
    burned: ({ seat, count, amount, cells }) =>
      `${who(seat)} fait tourner ${some(count, "centrale")} et gagne ${money(amount)}. Déchets en ${list(cells)}.`,
    waste_blocked: ({ seat, cells }) =>
      `Les déchets bloquent ${some(cells.length, "centrale")} ${of(seat)}.`,
    moved: ({ seat, cell, to }) => `${who(seat)} va de ${cell} en ${to}.`,
    built: ({ seat, kind, cell, price }) =>
      `${who(seat)} construit une ${plant(kind)} en ${cell} pour ${money(price)}.`,
    demolished: ({ seat, kind, cell, price }) =>
      `${who(seat)} démolit une ${plant(kind)} en ${cell} pour ${money(price)}.`,
    cleaned: ({ seat, cell, price }) => `${who(seat)} nettoie ${cell} pour ${money(price)}.`,
    mined: ({ seat, fuel, discount }) =>
      `${who(seat)} exploite un gisement ${OF_FUEL[fuel]}\u00a0: ${money(discount)} de moins ce tour.`,
    bribed: ({ seat, kind, cell, price, victim }) =>
      `${who(seat)} prend la ${plant(kind)} ${of(victim)} en ${cell} contre un pot-de-vin de ${money(price)}.`,
    kidnapped: ({ seat, cell, price, victim }) =>
      `${who(seat)} paie ${money(price)} pour enlever le prospecteur ${of(victim)} en ${cell}.`,
    fuel_bought: ({ seat, fuel, count, price }) =>
      `${who(seat)} achète ${some(count, "unité")} ${OF_FUEL[fuel]} pour ${money(price)}.`,
    ransomed: ({ seat, cell, price }) =>
      `${who(seat)} paie une rançon de ${money(price)}. Le prospecteur revient en ${cell}.`,
    hired: ({ seat, cell, price }) =>
      `${who(seat)} embauche un prospecteur en ${cell} pour ${money(price)}.`,
    monopoly: ({ seat, cash, price }) =>
      `Avec ${money(cash)} pour un seuil de ${money(price)}, ${who(seat)} tient le monopole.`,
    time_up: "La dernière manche est terminée.",
  },
  refusals: {
    wrong_step: ({ phase }) => STEPS[phase],
    no_debt: ({ price, cash }) => `Cela coûte ${money(price)}, et vous avez ${money(cash)}.`,
    deep_water: ({ cell }) => `${cell} est en eau profonde.`,
    terrorist_there: ({ cell }) => `Un terroriste occupe ${cell}.`,
    no_terrorist: ({ cell }) => `Il n’y a pas de terroriste en ${cell}.`,
    no_burner: ({ cell }) => `Vous n’avez pas de centrale à combustible en ${cell}.`,
    burns_once: ({ cell }) => `La centrale en ${cell} ne tourne qu’une fois par tour.`,
    no_fuel: ({ cell }) => `La centrale en ${cell} n’a pas de combustible.`,
    out_of_reach: ({ cell }) =>
      `${cell} est hors de portée\u00a0: les déchets restent dans la plaine de la centrale ou dans une zone voisine.`,
    waste_on_plant: ({ cell }) => `Pas de déchets en ${cell}\u00a0: une centrale s’y trouve.`,
    cell_barred: ({ cell }) => `Un prospecteur rival interdit ${cell} à vos déchets.`,
    waste_full: ({ cell }) =>
      `Plus de place en ${cell}\u00a0: une case reçoit 2 déchets carbonés ou 3 radioactifs, sans mélange.`,
    no_prospector: "Vous n’avez pas ce prospecteur.",
    no_actions_left: "Ce prospecteur a déjà fait ses deux actions.",
    already_there: ({ cell }) => `Ce prospecteur est déjà en ${cell}.`,
    not_adjacent: ({ cell }) => `${cell} est trop loin\u00a0: une action fait avancer d’une case.`,
    one_cell: "Seule une centrale à fusion occupe plusieurs cases.",
    no_triangle: "La fusion demande trois cases de plaine libres qui se touchent toutes.",
    wrong_terrain: ({ kind, terrain }) =>
      `Une ${plant(kind)} se bâtit sur une case ${TERRAINS[terrain].toLowerCase()}.`,
    site_taken: ({ cell, obstacle }) =>
      `${cell} n’est pas libre\u00a0: il y a ${{ plant: "une centrale", mine: "un gisement", waste: "des déchets" }[obstacle]}.`,
    no_own_plant: ({ cell }) => `Vous n’avez pas de centrale en ${cell}.`,
    no_waste: ({ cell }) => `Il n’y a pas de déchets en ${cell}.`,
    no_mine: ({ cell }) => `Il n’y a ni mine ni puits en ${cell}.`,
    no_rival_plant: ({ cell }) => `Aucun rival n’a de centrale en ${cell}.`,
    no_victim: ({ cell }) => `Ce rival n’a pas de prospecteur en ${cell}.`,
    tank_full: ({ cell, room }) =>
      `La centrale en ${cell} n’a de place que pour ${some(room, "unité")}.`,
    nobody_held: "Vous n’avez plus d’otage à libérer.",
    crew_full: "Vous avez déjà six prospecteurs, otages compris.",
  },
  hints: frenchHints(money, plant, OF_FUEL),
  ratings: {
    island_tried: (games) => `${tried(games)}. C’est trop peu pour juger l’ordre du tour.`,
    island_good: (games) =>
      `${tried(games)}, et aucune place dans l’ordre du tour n’a été nettement favorisée.`,
    island_lopsided: ({ players, place, win_percent }) =>
      `À ${players} joueurs, la place ${place} dans l’ordre du tour a gagné ${win_percent}\u00a0% des parties entre robots, loin d’une part égale.`,
    island_slow: ({ players, monopoly_percent }) =>
      `À ${players} joueurs, seules ${monopoly_percent}\u00a0% des parties entre robots ont fini par un monopole. Les autres ont duré jusqu’à la fin de la sixième ère.`,
    too_small: ({ area_km2, least_km2 }) =>
      `La carte compte ici ${area_km2}\u00a0km² de terres, et il en faut ${least_km2} pour un plateau. Essayez une zone plus vaste.`,
    too_narrow:
      "Les terres sont ici trop étroites ou trop morcelées pour un plateau. Essayez un autre endroit.",
    too_bare:
      "La carte montre trop peu de choses ici\u00a0: il faudrait inventer presque tout le plateau.",
    off_the_map: "Cet endroit est hors de la carte de la région.",
  },
  presets: {},
};
