import { formats } from "../../../text/formats";
import { DELAYING_ROLL, type Ending, type ObstacleKind, type Voucher } from "../models";
import type { ElectricityText } from "./en";
import type { Named, Rated } from "./events";
import { frenchHints } from "./hints";

const format = formats("fr-FR");
const team = (seat: number) => (seat ? "Bleu" : "Orange");
const count = (amount: number, unit: string) =>
  `${format.number(amount)}\u00a0${unit}${amount < 2 ? "" : "s"}`;
const duration = (months: number) => `${months}\u00a0mois`;
const VOUCHERS: Record<Voucher, string> = {
  restoration: "Restauration de la nature",
  underground: "Câble souterrain",
  compensation: "Indemnisation",
};
const OBSTACLES: Record<ObstacleKind, string> = {
  village: "Village",
  farmland: "Terres agricoles",
  nature: "Zone naturelle",
  water: "Plan d’eau",
  airport: "Aéroport",
  city: "Ville",
};
const ENDINGS: Record<Ending, string> = {
  arrived_first: "Première ligne arrivée au poste\u00a0: la ville s’illumine\u00a0!",
  lower_score: "Les deux lignes sont en service, et le plus petit score l’emporte.",
  fewer_months: "À score égal, le chantier le plus court l’emporte.",
  bankrupt: "Après son amende, l’autre équipe ne peut plus payer aucun tracé.",
  turn_limit: "Le temps est écoulé\u00a0: une équipe n’a que 100 lancers.",
};
const voucherName = (voucher: Voucher) => `bon «\u00a0${VOUCHERS[voucher]}\u00a0»`;
const place = ({ kind, name }: Named) => name?.fr ?? OBSTACLES[kind];
const rated =
  (verdict: string) =>
  ({ real, invented, first_wins_percent: percent, games }: Rated) =>
    `${verdict}, avec ${real}\u00a0obstacles réels et ${invented ? count(invented, "inventé") : "aucun d’inventé"}. L’équipe qui commence ${games ? `a gagné ${percent}\u00a0% de ${count(games, "partie")} entre robots` : `devrait gagner ${percent}\u00a0% des parties`}.`;

export const fr: ElectricityText = {
  title: "ElectriCITY",
  tagline: "Amenez l’énergie du vent et du soleil jusqu’à la ville, pylône après pylône.",
  primer: [
    { title: "Lancez.", body: "Le dé vous donne 1, 2 ou 3 tronçons de ligne à haute tension." },
    {
      title: "Construisez.",
      body: "Suivez les flèches de pylône en pylône, jusqu’au poste électrique.",
    },
    {
      title: "Prévoyez.",
      body: "Dès la variante 2, bois, lacs et villages coûtent chacun un bon. Si vous êtes bloqué, tout est à refaire.",
    },
  ],
  quickMatch: "La course, contre un robot",
  seatName: team,
  variant: "Variante",
  variants: [
    { name: "La course", body: "La première équipe au poste électrique gagne." },
    {
      name: "Les obstacles",
      body: "Trois bons et 23 tronçons\u00a0: choisissez bien votre tracé.",
    },
    {
      name: "Budget et calendrier",
      body: "Toujours avec les bons, la ligne la plus rapide et la moins chère gagne.",
    },
  ],
  eyebrow: ({ variant, turn }) => `Variante ${variant} · tour ${turn}`,
  board: "Le paysage",
  wholeBoard: "Tout le plateau",
  closeUp: "De près",
  nodes: { start: "Départ", substation: "Poste" },
  obstacles: OBSTACLES,
  vouchersTitle: "Bons",
  vouchers: VOUCHERS,
  voucherUses: {
    restoration: "pour bois et réserves",
    underground: "pour l’eau, l’aéroport et la ville",
    compensation: "pour villages et champs",
  },
  voucherState: (voucher, held) => `${VOUCHERS[voucher]}\u00a0: ${held ? "disponible" : "utilisé"}`,
  segments: (segments) => `reste ${count(segments, "tronçon")}`,
  shortVolts: (volts) => `${format.number(volts)}\u00a0V`,
  months: duration,
  calendar: "Calendrier",
  year: (year) => `An ${year}`,
  scoring: ([orange, blue]) =>
    `Score\u00a0: Orange ${orange}, Bleu ${blue}. Un mois compte 1, tout comme 100 volts dépensés. Le plus petit gagne.`,
  directions: [
    "l’est",
    "le sud-est",
    "le sud",
    "le sud-ouest",
    "l’ouest",
    "le nord-ouest",
    "le nord",
    "le nord-est",
  ],
  step: (direction, { voucher, volts, arrives, doomed }, over) =>
    [
      `Construire vers ${direction}`,
      arrives && "jusqu’au poste",
      over && OBSTACLES[over].toLowerCase(),
      voucher && `utilise le ${voucherName(voucher)}`,
      volts && count(volts, "volt"),
      doomed && "obligera à recommencer",
    ]
      .filter(Boolean)
      .join(", "),
  turn: {
    yours: "À vous",
    theirs: (seat) => `${team(seat)} construit`,
    die: (seat, roll) => `${team(seat)} a fait ${roll}`,
    due: (due, roll) =>
      due < roll ? `Encore ${count(due, "tronçon")}` : `${count(due, "tronçon")} à poser`,
    advice: "Choisissez un pylône entouré.",
    hint: "Conseil",
    hinted: "Essayez le pylône du grand cercle doré.",
    opening: (seat) => `${team(seat)} a fait le plus haut, et commence.`,
    restarted: (seat) => `${team(seat)} ne pouvait plus avancer, et repart du départ.`,
    lost: "Cette ligne ne peut plus atteindre le poste. Continuez jusqu’au blocage, puis recommencez.",
  },
  warning: {
    title: "Attention\u00a0!",
    body: "Par là, ce qu’il vous reste ne suffira pas pour atteindre le poste. Il faudrait tout recommencer.",
    build: "Poser quand même",
    cancel: "Choisir ailleurs",
  },
  over: {
    won: "Vous gagnez\u00a0!",
    winner: (seat) => `${team(seat)} gagne\u00a0!`,
    draw: "Match nul",
    level: "Même score, même durée\u00a0: la première équipe arrivée l’emporte.",
    endings: ENDINGS,
    columns: ["Mois", "Volts dépensés ÷ 100", "Score"],
  },
  events: {
    opened: ({ seat, rolls }) =>
      `${team(seat)} commence, avec un ${rolls[seat]} contre un ${rolls[1 - seat]}.`,
    rolled: ({ seat, roll, again }) => `${team(seat)} ${again ? "relance et " : ""}fait ${roll}.`,
    built: ({ seat, segment, obstacle, voucher, volts, months }) =>
      [
        `${team(seat)} pose son tronçon ${segment}`,
        obstacle ? ` sur un obstacle (${place(obstacle)})` : "",
        voucher ? `, avec son ${voucherName(voucher)}` : "",
        volts ? `\u00a0: ${count(volts, "volt")}, ${duration(months)}.` : ".",
      ].join(""),
    delay_rolled: ({ seat, roll }) =>
      `${team(seat)} fait ${roll} au dé de retard\u00a0: ${
        roll === DELAYING_ROLL
          ? `${team(1 - seat)} y mettra 2\u00a0mois par tronçon.`
          : `${team(1 - seat)} ne perd pas de temps.`
      }`,
    restarted: ({ seat, cause, obstacle, volts, months }) => {
      const why = {
        voucher_spent: `n’a plus de bon pour cet obstacle (${obstacle && place(obstacle)})`,
        no_segments: "n’a plus de tronçons",
        too_dear: "n’a plus assez de volts",
        no_arrow: "n’a plus de flèche à suivre",
      }[cause];
      const fine = months
        ? ` Après l’amende, il lui reste ${count(volts, "volt")}, au mois ${months}.`
        : "";
      return `${team(seat)} ${why} et retourne au départ.${fine}`;
    },
    arrived: ({ seat, segments }) =>
      `${team(seat)} atteint le poste en ${count(segments, "tronçon")}\u00a0!`,
    game_over: ({ seat, reason }) =>
      `${seat === null ? "Match nul" : `${team(seat)} gagne`}. ${ENDINGS[reason]}`,
  },
  refusals: {
    unknown_node: "Ce pylône n’existe pas sur ce plateau.",
    no_arrow: "Aucune flèche n’y mène depuis le bout de votre ligne.",
    wrong_way: "Cette flèche va dans l’autre sens.",
    pylon_used: "Votre ligne passe déjà par ce pylône.",
    same_direction: "L’autre équipe est partie par là. Choisissez une autre direction.",
    no_segments: "Vous n’avez plus de tronçons.",
    voucher_spent: ({ voucher }) =>
      `Il faudrait le ${voucherName(voucher)}, et vous l’avez déjà utilisé.`,
    too_dear: "Vous n’avez pas assez de volts pour ce tronçon.",
  },
  hints: frenchHints,
  ratings: {
    fair_routes: rated("Trois tracés équitables"),
    mostly_invented: rated("Équitable, mais la carte montre peu de choses"),
    first_team_wins: rated("Une variante favorise la première équipe"),
    unfinished: rated("Certaines parties n’ont pas atteint le poste"),
    too_little_land:
      "Il y a trop peu de terres cartographiées ici\u00a0: il faut environ 3\u00a0km sur 2.",
    too_few_features: "La carte ne montre ici presque ni villes, ni bois, ni eau, ni champs.",
    no_fair_routes: "Le terrain ne laisse pas ici de place à trois tracés équitables.",
  },
  presets: {},
};
