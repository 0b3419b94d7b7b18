import { formats } from "../../../text/formats";
import { allowances, type Settings, SPY } from "../models";
import type { EspionText } from "./en";
import { frenchHints } from "./hints";

const format = formats("fr-FR");
const { mm, percent } = format;
const barrages = (count: number) => `${count}\u00a0barrage${count > 1 ? "s" : ""}`;
function stakes(settings: Settings) {
  const [yes, no] = allowances(settings);
  return `«\u00a0Oui\u00a0» donne ${barrages(yes)}, et «\u00a0non\u00a0» ${no ? `en donne ${no}` : "n’en donne aucun"}.`;
}
const SIDES = { spy: "l’espion", hunter: "le chasseur" };
const ENDINGS = {
  escaped: "L’espion a franchi la frontière.",
  caught: "L’espion est cerné : aucune route libre ne mène à la frontière.",
  turn_limit: "Le temps est écoulé et l’espion n’a pas passé la frontière.",
};

export const fr: EspionText = {
  format,
  title: "Espion",
  tagline:
    "Un espion invisible file vers la frontière. Le chasseur a un compas et quelques barrages.",
  quickMatch: "En chasseur, contre le robot",
  primer: [
    { title: "L’espion se cache", body: "dans un lieu nommé du cercle de départ." },
    {
      title: "Le chasseur trace un cercle",
      body: "et apprend si l’espion s’y trouve. « Oui » lui donne des barrages à l’intérieur ; « non », moins, à l’extérieur, voire aucun sur certains plateaux.",
    },
    {
      title: "L’espion roule",
      body: "en secret, pas plus loin que le rayon du cercle, et s’arrête au premier lieu nommé.",
    },
    {
      title: "Grand ou petit\u00a0?",
      body: "Un grand cercle le repère, mais le laisse filer. Il rapporte du crédit, qui paie un petit cercle pour le retenir.",
    },
    {
      title: "Qui gagne ?",
      body: "L’espion, s’il passe la frontière. Le chasseur, s’il le cerne.",
    },
  ],
  seatName: (seat) => (seat === SPY ? "Espion" : "Chasseur"),
  turn: (turn) => (turn ? `Tour ${turn}` : "Départ"),
  lastTurn: (turn, last) => `Tour ${turn} sur ${last}`,
  answer: (inside) => (inside ? "Oui" : "Non"),
  hint: "Conseil",
  undo: "Annuler",
  offRoad: "Il n’y a pas de route à cet endroit.",
  start: {
    title: "Choisissez votre planque",
    body: "Prenez l’un des lieux entourés dans le cercle de départ. Le chasseur ne saura pas lequel.",
    chosen: (place) => `Votre point de départ : ${place}.`,
    confirm: "Me cacher ici",
  },
  circle: {
    title: "Tracez un cercle",
    byMouse: (first) =>
      `Piquez le compas ${first ? "sur le cercle de départ en pointillé" : "où vous voulez"}, puis glissez pour l’ouvrir.`,
    byFinger: (first) =>
      `Touchez ${first ? "le cercle de départ en pointillé" : "la carte pour piquer le compas"}, puis tirez sur les poignées.`,
    spyMoved: (range) => `L’espion a joué : il a pu s’éloigner de ${range}.`,
    stakes,
    radius: "Rayon",
    holds: "Planques couvertes",
    range: "Portée de l’espion",
    danger: "Avec cette portée, il peut atteindre la frontière.",
    confirm: "Y est-il ?",
  },
  account: {
    credit: "Crédit du chasseur",
    nextCircle: (least) => `prochain cercle dès ${mm(least)}`,
    left: "Crédit ensuite",
    after(earned, least) {
      const change = `${earned > 0 ? "Rapporte" : "Coûte"} ${mm(Math.abs(earned))}`;
      return `${earned ? change : "Ni gain ni coût"}. Prochain cercle dès ${mm(least)}.`;
    },
  },
  roadblocks: {
    title: (inside) => (inside ? "Oui, il y est" : "Non, il est ailleurs"),
    body: (count, inside) =>
      count === 1
        ? `Posez un barrage sur une route bleue, ${inside ? "dans le" : "hors du"} cercle.`
        : `Posez jusqu’à ${barrages(count)} sur les routes bleues, ${inside ? "dans le" : "hors du"} cercle, un seul par route.`,
    none: "Sur ce plateau, «\u00a0non\u00a0» ne donne aucun barrage. C’est à l’espion de jouer.",
    onward: "Le laisser rouler",
    unused: (count) =>
      `Vous pouvez encore poser ${barrages(count)}. Rien n’est gardé pour un autre tour.`,
    placed: (placed, count) => `${placed} sur ${count}`,
    confirm: (count) => (count ? `Poser ${barrages(count)}` : "Ne rien poser"),
  },
  drive: {
    title: "À vous de rouler",
    recap: (inside, count) =>
      `Le cercle du chasseur vous a ${inside ? "repéré" : "manqué"}, et il ${count ? `a posé ${barrages(count)}` : "n’a posé aucun barrage"}.`,
    body: (range) => `Choisissez un point des routes violettes, à ${range} au plus.`,
    wayOut: "La frontière est à portée : visez une flèche verte !",
    toPlace: (place) => `Vous ferez halte à ${place}.`,
    toCountry: "Vous ferez halte en rase campagne.",
    toBorder: "Vous passerez la frontière et gagnerez la partie.",
    confirm: "Y aller",
    escape: "Passer la frontière",
    stay: "Rester sur place",
    unused: (range) =>
      `Vous pouvez encore rouler jusqu’à ${range}. Rien n’est gardé pour plus tard.`,
    passesWayOut: "Vous pourriez passer la frontière dès maintenant, et gagner.",
    hintStay: "Le robot resterait sur place.",
  },
  waiting: {
    start: "L’espion se cache…",
    circle: "Le chasseur trace…",
    roadblocks: "Le chasseur barre des routes…",
    move: "L’espion se déplace…",
    answered: (inside) =>
      `La réponse était « ${inside ? "oui" : "non"} » : l’espion était ${inside ? "dans le" : "hors du"} cercle.`,
  },
  over: {
    eyebrow: (turns) => `En ${turns} ${turns > 1 ? "tours" : "tour"}`,
    won: "Vous avez gagné !",
    lost: "Vous avez perdu",
    winner: (seat) => (seat === SPY ? "L’espion gagne" : "Le chasseur gagne"),
    endings: ENDINGS,
    enclosure: "Les barrages bordés de jaune l’ont cerné.",
    route: (place) => `Son trajet depuis ${place} est tracé en violet, numéroté par tour.`,
  },
  keys: {
    starts: "lieu suivant",
    radius: "ouvrir, fermer",
    roads: "route suivante",
    toggle: "poser ou retirer",
    stops: "sorties et lieux",
  },
  spoken: {
    hideouts: (where, spread) => `L’espion est à ${spread} au plus d’un point situé ${where}.`,
    circle: (where, radius, share) =>
      `Centre ${where}, rayon de ${radius} : couvre ${percent(share)} des planques.`,
    covers: (share) => `Il couvre ${percent(share)} des planques.`,
    range: (range) => `L’espion pourra ensuite s’éloigner de ${range}.`,
    road: (blocked, where, left) =>
      `${blocked ? "Barrage" : "Route"} ${where}, à ${left} de la frontière.`,
    shading: [
      "L’espion n’y est pas.",
      "On sort ici de la zone où l’espion peut être.",
      "L’espion peut y être.",
    ],
    roadblocks: (spots) => (spots.length ? `Routes coupées : ${format.list(spots)}.` : ""),
    here: (where, left) => `Vous êtes ${where}, à ${left} de la frontière.`,
    halt: (where, left) => `Vous ferez halte ${where}, à ${left} de la frontière.`,
  },
  whereabouts: { hunter: "Où l’espion peut être", spy: "Ce que sait le chasseur" },
  legend: {
    title: "Légende",
    place: "Lieu nommé : arrêt obligatoire",
    substitute: "Arrêt de bus, repère ou carrefour\u00a0: arrêt obligatoire aussi",
    exit: "Sortie, par la frontière",
    roadblock: "Barrage",
    roads: "Routes : toutes les couleurs se valent",
    motorway: "Autoroute : hors jeu",
  },
  departures: {
    title: "Écarts aux règles imprimées",
    none: "Aucun : ce plateau suit les règles imprimées.",
    scale: ({ scale }) =>
      `L’échelle est ${format.scale(scale)}, et non ${format.scale(200_000)} ou ${format.scale(250_000)}.`,
    minor_roads: () => "Les rues et les chemins comptent comme des routes blanches.",
    handicap: (settings) => `${stakes(settings)} Le jeu imprimé en donne 5 et 3.`,
    r_min: ({ r_min }) => `Le rayon d’un cercle est d’au moins ${mm(r_min)}.`,
    r_mean: ({ r_mean }) =>
      `Les cercles déjà tracés doivent faire en moyenne au moins ${mm(r_mean ?? 0)}\u00a0: un grand cercle en paie un petit plus tard.`,
    r_max: ({ r_max }) => `Le rayon d’un cercle est d’au plus ${mm(r_max ?? 0)}.`,
    thinned_places: () => "Les lieux sont espacés : seuls les points cerclés arrêtent l’espion.",
    landmarks: () =>
      "Des arrêts de bus, des repères ou des carrefours font office de lieux nommés.",
  },
  territory: {
    adjust: "Déplacer le centre ou changer d’échelle",
    click: "Cliquez sur la carte pour déplacer le centre. L’espion part du petit cercle.",
    scale: "Échelle",
    surveying: "Reconnaissance du territoire…",
  },
  presets: { fitted: "Adapté à la région", printed: "Règles imprimées", long: "Partie longue" },
  events: {
    spy_hid: "L’espion s’est caché.",
    spy_started: ({ place }) => `Secret : planque à ${place}.`,
    circle_answered: ({ radius, inside }) =>
      `Cercle de ${mm(radius)} : ${inside ? "oui, dedans" : "non, dehors"}.`,
    roadblocks_set: ({ count }) =>
      count ? `${barrages(count)} posé${count > 1 ? "s" : ""}.` : "Aucun barrage posé.",
    spy_moved: "L’espion a joué.",
    spy_stopped: ({ place }) => `Secret : halte à ${place}.`,
    game_over: ({ reason }) => ENDINGS[reason],
  },
  refusals: {
    wrong_phase: "Ce coup se joue à un autre moment du tour.",
    not_a_start: "L’espion doit partir d’un lieu nommé situé dans le cercle de départ.",
    radius_out_of_range: ({ min, max }) =>
      `Le rayon doit être compris entre ${mm(min)} et ${mm(max)}.`,
    centre_outside: "Le centre du cercle doit être en deçà de la frontière.",
    bearing_needed: "Le premier cercle doit être centré sur le bord du cercle de départ.",
    centre_needed: "Après le premier tour, il faut donner le centre du cercle.",
    too_many_roadblocks: ({ max }) =>
      `Pas plus de ${barrages(max)} à ce tour. Retirez-en un pour le déplacer.`,
    unknown_step: "Cette route n’est pas sur ce plateau.",
    step_already_cut: "Il y a déjà un barrage à cet endroit.",
    roadblock_outside_circle: "La réponse était « oui » : les barrages se posent dans le cercle.",
    roadblock_inside_circle: "La réponse était « non » : les barrages se posent hors du cercle.",
    same_road: "Cette route a déjà un barrage de ce tour. Essayez après le prochain carrefour.",
    unknown_point: "Ce point n’est pas sur ce plateau.",
    out_of_range: ({ distance, radius }) =>
      `Trop loin : ce point est à ${mm(distance)} et votre portée est de ${mm(radius)}.`,
    must_stop: ({ place }) => `Il faudrait d’abord vous arrêter à ${place}.`,
    border_first: "Cette route passe d’abord la frontière.",
    road_blocked: "Un barrage coupe la route.",
    route_strays: ({ radius }) => `La route qui y mène sort de votre portée de ${mm(radius)}.`,
    no_road: "Aucune route n’y mène depuis votre position.",
    no_starts: "L’espion n’a ici aucun lieu de départ. Déplacez le centre, ou changez d’échelle.",
  },
  hints: frenchHints,
  ratings: {
    estimated_good: "Trop d’issues pour barrer à l’aveugle : le chasseur doit trouver l’espion.",
    estimated_lopsided: ({ favours }) => `Les routes semblent avantager ${SIDES[favours]}.`,
    estimated_too_short: "Trop peu d’issues\u00a0: bien des parties seraient finies au tour 2.",
    measured_good: ({ spy_wins_percent, games }) =>
      `L’espion a gagné ${percent(spy_wins_percent / 100)} de ${games} parties entre robots forts.`,
    measured_lopsided: ({ favours, spy_wins_percent, games }) =>
      `Favorise ${SIDES[favours]} : sur ${games} parties entre robots forts, l’espion en a gagné ${percent(spy_wins_percent / 100)}.`,
    measured_too_short: ({ early_percent, games }) =>
      `Trop court : sur ${games} parties entre robots forts, ${percent(early_percent / 100)} étaient finies au tour 2.`,
    no_way_out: "Aucune route ne mène de cet endroit à une frontière.",
    too_crowded: "À l’échelle imprimée, il y a trop de routes à dessiner.",
    no_contest: "Trop peu d’issues : le chasseur peut gagner sans chercher l’espion.",
    no_starts: "Trop peu de lieux nommés d’où l’espion puisse partir.",
  },
};
