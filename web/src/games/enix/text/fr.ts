import { formats } from "../../../text/formats";
import type { Action, Energy, Phase } from "../models";
import type { EnixText } from "./en";
import { frenchHints } from "./hints";
import { type Capping, enixStory, type Shown } from "./params";

const format = formats("fr-FR");
const { list } = format;
// Halving for an ENIX card leaves fractions.
const number = (value: number) => format.number(value, 3);
const player = (seat: number) => `Joueur\u00a0${seat + 1}`;
const players = (seats: number[]) => list(seats.map(player));
const cards = (count: number) => `${count}\u00a0carte${count > 1 ? "s" : ""}`;
const points = (count: number) => `${number(count)}\u00a0point${Math.abs(count) > 1 ? "s" : ""}`;
const ENERGY: Record<Energy, string> = {
  sun: "Soleil",
  water: "Eau",
  geothermal: "Géothermie",
  tide: "Marée",
  wind: "Vent",
  biomass: "Biomasse",
};
const the = (tile: Energy) => `la tuile ${ENERGY[tile]}`;
const energies = (all: Energy[]) => list(all.map((energy) => ENERGY[energy]));
const shown = ({ name, energy, value }: Shown) =>
  `${name.fr} (${ENERGY[energy]}, ${value === null ? "sans valeur" : number(value)})`;
const action = (each: Action) =>
  each.type === "tile"
    ? "tourner ou déplacer une tuile"
    : `${each.type === "jump" ? "saut vers" : "panne sur"} ${the(each.tile)}`;
const ahead = (actions: Action[], left: number) =>
  [...actions.map(action), left > 0 ? `${points(left)} pour avancer` : "pas de marche"].join(
    ", puis ",
  );
const capping = ({ tile, lifted }: Capping) =>
  lifted ? `retire le chapeau de ${the(tile)}` : `pose le chapeau sur ${the(tile)}`;
const outcome = (winners: number[]) =>
  winners.length
    ? `${players(winners)} ${winners.length > 1 ? "gagnent ensemble" : "gagne"}`
    : "Personne ne gagne";
const DOING: Partial<Record<Phase, string>> = {
  restock: "pioche",
  tile: "choisit une tuile",
  take: "ramasse",
  walk: "avance",
  steal: "peut voler",
  refill: "pioche",
};
const FIRST = {
  restock: "Sans carte à miser, piochez d’abord dans une pile.",
  bid: "Posez d’abord une carte face cachée.",
  battle: "Posez d’abord une carte pour la bataille.",
  tile: "Votre carte vous oblige d’abord à tourner ou déplacer une tuile.",
  take: "Dites d’abord quelles cartes vous ramassez.",
  walk: "Terminez d’abord le déplacement de votre pion.",
  steal: "Dites d’abord qui vous volez.",
  refill: "Complétez d’abord votre main.",
};

const events: EnixText["events"] = {
  round_began: ({ round }) => `La manche ${round} commence.`,
  sat_out: ({ seat }) => `${player(seat)} n’a aucune carte à miser et passe cette manche.`,
  sealed: ({ seat }) => `${player(seat)} a choisi en secret.`,
  revealed: ({ seat, card }) => `${player(seat)} révèle ${shown(card)}.`,
  battle: ({ seats }) => `${players(seats)} sont à égalité : bataille !`,
  fell_behind: ({ seat }) => `${player(seat)} n’a pas de carte pour la bataille et jouera après.`,
  turn_began: (turn) => `${player(turn.seat)} joue, avec ${points(turn.points)}.`,
  jumped: ({ seat, tile }) => `${player(seat)} saute sur ${the(tile)}.`,
  jump_skipped: ({ seat, tile, why }) =>
    `${player(seat)} ne saute pas sur ${the(tile)} : ${why === "cap" ? "le chapeau l’en empêche" : "son pion y a déjà été ce tour-ci"}.`,
  blackout: (play) => `Panne : ${player(play.seat)} ${capping(play)}.`,
  enix_played: (play) => `${player(play.seat)} joue une carte ENIX et ${capping(play)}.`,
  halted: ({ seat }) => `Le chapeau met fin au déplacement de ${player(seat)}.`,
  rotated: ({ seat, tile, sixths }) =>
    `${player(seat)} tourne ${the(tile)} de ${60 * sixths}° vers la droite.`,
  relocated: ({ seat, tile }) => `${player(seat)} déplace ${the(tile)}.`,
  hopped: ({ seat, tile, cost }) => `${player(seat)} va sur ${the(tile)} pour ${points(cost)}.`,
  stayed: ({ seat, tile }) => `${player(seat)} reste sur ${the(tile)}.`,
  stuck: ({ seat }) => `${player(seat)} ne peut atteindre aucune autre tuile.`,
  took: ({ seat, energies: [first, ...more] }) =>
    `${player(seat)} ${first ? `ramasse ${cards(more.length + 1)} ${ENERGY[first]}` : "ne ramasse rien"}.`,
  drew: (draw) => `${player(draw.seat)} pioche ${energies(draw.energies)}.`,
  received: (got) => `Vous recevez ${list(got.cards.map(shown))}.`,
  stole: ({ seat, victim }) => `${player(seat)} vole une carte à ${player(victim)}.`,
  stolen: ({ card }) => `Entre vous deux : la carte volée est ${shown(card)}.`,
  spared: ({ seat }) => `${player(seat)} ne vole rien.`,
  reshuffled: (deal) => `Une pile est épuisée : on en refait cinq avec ${cards(deal.cards)}.`,
  stop_called: ({ seat }) => `${player(seat)} dit stop !`,
  scored: ({ seat, total, score }) =>
    `${player(seat)} totalise ${number(total)}${score === total ? "" : `, qu’ENIX ramène à ${number(score)}`}${score > 25 ? " : hors jeu" : ""}.`,
  game_over: ({ winners }) => `La partie est finie. ${outcome(winners)}.`,
};

export const fr: EnixText = {
  title: "ENIX",
  tagline: "Réunissez les six énergies sans dépasser 25, et gare au lutin qui coupe le courant.",
  primer: [
    {
      title: "Misez une carte",
      body: "en secret. La plus forte joue d’abord, et sa valeur fait avancer le pion.",
    },
    {
      title: "Visitez les tuiles",
      body: "par leurs rayons, pour ramasser des cartes de chaque couleur. Tournez-les, déplacez-les, et volez vos voisins.",
    },
    {
      title: "Dites stop",
      body: "quand vous avez les six énergies. Le plus près de 25 gagne, mais le dépasser élimine.",
    },
  ],
  quickMatch: "Vous contre deux robots.",
  seatName: player,
  energies: ENERGY,
  number,
  cards,
  points: (count) => `${count}\u00a0pt${count > 1 ? "s" : ""}`,
  card: (card) =>
    [shown(card), card.actions.map(action).join(", puis ")].filter(Boolean).join(" : "),
  round: (round) => `Manche ${round}`,
  hint: "Conseil",
  board: {
    title: "Les six tuiles",
    tile: (tile, capped, cost) =>
      `Tuile ${ENERGY[tile]}${capped ? ", sous le chapeau" : ""}${cost ? `, à portée pour ${points(cost)}` : ""}`,
    slot: ([q, r]) => `Case libre ${q}, ${r}`,
  },
  piles: {
    title: "Piles",
    pile: (pile, top, size) =>
      `Pile ${pile + 1} : ${top ? `${ENERGY[top]} au-dessus, ${cards(size)}` : "vide"}`,
  },
  tally: {
    hand: "Votre main",
    total: "Votre total",
    missing: (missing) =>
      missing.length ? `Il vous manque : ${energies(missing)}.` : "Les six énergies !",
    halved: (total) => `${number(total)} avant ENIX.`,
    over: "Plus de 25 : hors jeu en cas de stop.",
    sealed: "Posée",
    empty: "Votre main est vide.",
  },
  players: {
    sealed: "A choisi en secret",
    backs: (backs) => (backs.length ? `A pioché, et tient encore : ${energies(backs)}` : ""),
  },
  lending: {
    title: "Pour jouer hors tour, passer l’écran à",
    to: (seat) => `Passer l’écran à ${player(seat)}`,
    back: "Rendre l’écran",
  },
  steps: {
    left: (left) => `Il reste ${points(left)}`,
    ahead: (actions, left) => `Ensuite : ${ahead(actions, left)}`,
    bid: {
      title: "Posez une carte",
      battle: "Bataille !",
      advice:
        "Choisissez une carte de votre main. La plus forte joue d’abord, et sa valeur vous fait avancer.",
      mayStop: "Vous avez les six énergies : dites stop, ou choisissez une carte pour continuer.",
      tied: (others) =>
        `${others.length ? `Égalité avec ${players(others)}. ` : ""}Posez une autre carte : les valeurs s’ajoutent, et seules ses actions comptent.`,
      chosen: (card, total) => `${card.name.fr} : ${ahead(card.actions, total)}.`,
      confirm: "Poser face cachée",
      stop: "Stop…",
      stopping: (score) =>
        `Finir la partie avec ${number(score)}. Tant que tous n’ont pas choisi, votre stop passe pour une mise.`,
      wouldBeOut: "C’est plus de 25 : vous seriez hors jeu.",
      confirmStop: "Dire stop",
    },
    tile: {
      title: "Bougez une tuile",
      advice: "Choisissez une tuile. Vous verrez les nouveaux passages avant de valider.",
      picked: (tile) => `Tournez ${the(tile)}, ou choisissez une case libre où la déplacer.`,
      fixed: (tile) =>
        `La tuile ${ENERGY[tile]} tient les autres ensemble : elle ne peut que tourner.`,
      clockwise: "Tourner vers la droite",
      anticlockwise: "Tourner vers la gauche",
      rotate: "Tourner",
      move: "Déplacer ici",
    },
    walk: {
      title: "Avancez votre pion",
      advice: "Choisissez une tuile encadrée. Le premier pas est obligatoire.",
      onward: "Choisissez une autre tuile encadrée, ou restez ici.",
      staying: "Le robot resterait ici.",
      pinned: "Votre pion est sous le chapeau. Seule une carte ENIX pourrait le libérer.",
      barred: "Le chapeau ferme la seule tuile à portée.",
      route: (tiles, cost, tops) =>
        `${tiles.map((tile) => ENERGY[tile]).join(", puis ")} : ${points(cost)}. ${tops ? cards(tops) : "Rien"} à y ramasser.`,
      confirm: (tile) => (tile ? `Aller sur ${ENERGY[tile]}` : "Avancer"),
      stay: "Rester ici",
      waste: (points) =>
        `Il vous reste ${points} ${points > 1 ? "points" : "point"}, de quoi atteindre une autre tuile.`,
      cancel: "Annuler",
    },
    take: {
      title: "Ramassez",
      advice: (tile) =>
        `Choisissez les piles dont vous prenez, sans la voir, la carte ${ENERGY[tile]} du dessus.`,
      goesOn: "Les piles ont été refaites, et votre ramassage continue.",
      lastCard: "Dès qu’une pile est vide, on mélange tout le reste.",
      none: "Aucune",
      confirm: (count) => (count ? `Prendre ${cards(count)}` : "Ne rien prendre"),
    },
    steal: {
      title: "Voler ?",
      advice: "Prenez une carte au hasard à chacun :",
      confirm: (count) => (count ? `Voler ${cards(count)}` : "Ne rien voler"),
    },
    draw: {
      refill: "Complétez la main",
      refilling: (count) => `Choisissez la pile où piocher ${cards(count)}.`,
      restock: "Piochez",
      restocking:
        "Vous n’avez rien à miser. Choisissez une pile, et piochez jusqu’à tirer une valeur.",
      confirm: "Piocher",
    },
    enix: {
      title: "Jouez ENIX",
      advice:
        "Choisissez la tuile à éteindre, ou celle du chapeau pour la rouvrir. La partie ne vous attend pas.",
      aimed: (tile, lifted) =>
        lifted
          ? `Le chapeau quitte ${the(tile)}.`
          : `Le chapeau ferme ${the(tile)} et y bloque les pions.`,
      confirm: "Poser le chapeau",
      lift: "Retirer le chapeau",
    },
  },
  waiting: {
    title: (phase, seat) =>
      DOING[phase]
        ? `${player(seat)} ${DOING[phase]}`
        : phase === "bid"
          ? "Mises secrètes"
          : "Bataille !",
    bids: (seats) => `On attend ${players(seats)}.`,
    stop: "Votre stop est posé, encore secret.",
    next: (queue) => `À suivre : ${queue.map((tied) => tied.map(player).join(" ou ")).join(", ")}.`,
    enix: "Vous pouvez jouer votre carte ENIX à tout moment : choisissez-la dans votre main.",
  },
  over: {
    won: "Vous gagnez !",
    title: outcome,
    reasons: {
      stopped: ({ callers }) => `${players(callers)} ${callers.length > 1 ? "ont" : "a"} dit stop.`,
      turn_limit: "Personne n’a dit stop en 60 manches.",
    },
    allOut: "Toutes les mains dépassent 25.",
    nearest: "Les joueurs restants dépassent tous 25\u00a0: le plus proche l’emporte.",
    tied: "Les meilleures mains sont à égalité\u00a0: le stop l’emporte.",
    best: (score, someLeft) =>
      `${someLeft ? "Parmi les joueurs restants, la" : "La"} meilleure main à ne pas dépasser 25 vaut ${number(score)}.`,
    left: "A quitté la partie",
    scores: "Mains finales",
    wins: "Gagne",
    out: "Hors jeu",
    caller: "A dit stop.",
  },
  notes: {
    key: "Légende des symboles",
    symbols: {
      jump: "Sautez gratuitement sur la tuile indiquée.",
      blackout: "Posez le chapeau sur la tuile indiquée, ou retirez-le s’il y est.",
      tile: "Tournez ou déplacez la tuile de votre choix.",
    },
    reading:
      "Les actions se lisent de bas en haut. Le nombre entre deux tuiles est le coût du passage : ses ronds noirs, plus un.",
    discards: (count) => `Défausse (${count})`,
  },
  overtaken(move, missed) {
    const story = enixStory(events, missed);
    const yours = move.type === "hop" ? `pas vers ${the(move.tile)}` : "coup";
    return story ? `Trop tard ! ${story} Votre ${yours} n’a pas été joué.` : undefined;
  },
  events,
  refusals: {
    wrong_step: ({ phase }) => FIRST[phase],
    out_of_turn: "Hors de son tour, on ne peut jouer qu’une carte ENIX.",
    already_sealed: "Votre choix est posé jusqu’à ce que tous soient révélés.",
    card_not_held: "Cette carte n’est pas dans votre main.",
    not_enix: "Seule une carte ENIX déplace le chapeau depuis la main.",
    enix_bid: "Une carte ENIX n’a pas de valeur : on ne peut pas la miser.",
    stop_in_battle: "On dit stop au début d’une manche, pas pendant une bataille.",
    energies_missing: (lack) =>
      `Il faut les six énergies pour dire stop. Il vous manque : ${energies(lack.energies)}.`,
    bad_rotation: "Une tuile tourne de 1 à 5 sixièmes de tour.",
    cell_taken: "Une tuile se déplace vers une autre case, qui doit être libre.",
    tiles_split: "Les six tuiles doivent rester d’un seul tenant.",
    pinned: "Votre pion est sous le chapeau.",
    visited: ({ tile }) => `Votre pion a déjà été sur ${the(tile)} ce tour-ci.`,
    tile_capped: ({ tile }) => `Le chapeau ferme ${the(tile)}.`,
    no_link: ({ tile }) => `Aucun rayon ne relie votre tuile à ${the(tile)}.`,
    hop_too_dear: (hop) =>
      `Ce passage coûte ${points(hop.cost)}, et il vous en reste ${hop.points}.`,
    must_hop: "Votre pion peut atteindre une autre tuile : il doit avancer.",
    no_such_pile: "Il n’y a que cinq piles.",
    pile_empty: "Cette pile est vide.",
    wrong_colour: ({ tile }) => `Ici, on ne ramasse que des cartes ${ENERGY[tile]}.`,
    pile_twice: "On ne ramasse que la carte du dessus d’une pile.",
    no_victim: "On ne vole qu’un autre joueur de sa tuile, s’il a une carte.",
    victim_twice: "On ne vole qu’une carte par joueur.",
  },
  hints: frenchHints(ENERGY, number),
  ratings: {},
  presets: {},
};
