import { word } from "./codes";
import type { ShellText } from "./en";
import { formats } from "./formats";
import { problems } from "./problems/fr";

const format = formats("fr-FR");
const BOTS = { random: "Robot facile", normal: "Robot", strong: "Robot fort" };

export const fr: ShellText = {
  format,
  series: "Un jeu sur de vraies routes",
  footer: "Données cartographiques © les contributeurs d’OpenStreetMap, sous licence ODbL.",
  home: "Accueil",
  hostPage: "Page de l’hôte",
  close: "Fermer",
  cancel: "Annuler",
  games: "Jeux",
  players: (min, max) => `${min === max ? min : `${min} à ${max}`} joueurs`,
  play: "Jouer",
  playAgain: "Rejouer",
  swapSides: "Changer de camp",
  howToPlay: "Comment jouer",
  yourName: "Votre nom",
  optional: "Facultatif",
  loading: "On déplie la carte…",
  reconnecting: "Connexion perdue. Reconnexion…",
  unexpected: "La page n’a pas pu se charger entièrement. Réessayez.",
  failure: {
    title: "Voie sans issue",
    retry: "Réessayer",
    retrying: "Cette page continue d’essayer, et reviendra toute seule.",
  },
  bot: (level) => word(BOTS, { code: level }) ?? `Robot (${level})`,
  explore: "Explorer les itinéraires et leur coût",
  signpost: {
    title: "Jouez près de chez vous",
    body: "Nommez une ville, n’importe où\u00a0: ses vraies routes deviennent le plateau.",
  },
  offMapSeries: "Un jeu d’énergie et de climat",
  rules: {
    link: "Règles",
    read: "Lire toutes les règles",
    title: (game) => `${game} : les règles`,
    broken: (why, rule) => `${why} (Règle ${rule})`,
    origins: { printed: "Imprimée", ruling: "Arbitrage", design: "Création" },
    meanings: {
      printed: "Une règle du jeu d’origine.",
      ruling: "Un choix de ce projet, là où l’original est muet ou ambigu. Numéroté avec un R.",
      design: "Ce que ce projet a créé pour remplacer un plateau ou des cartes perdus.",
    },
  },
  setup: {
    title: "Préparer une partie",
    me: "Moi",
    friend: "Un ami",
    addSeat: "Ajouter un joueur",
    removeSeat: (seat) => `Retirer ${seat}`,
    seatAdvice:
      "Un ami vous rejoint par un lien. Choisissez « Moi » plusieurs fois pour partager cet écran.",
    takeASeat: "Choisissez « Moi » pour au moins une place.",
    region: "Région",
    regionSummary: (name, places) =>
      `${format.region(name)} · ${format.number(places)} ${places < 2 ? "lieu nommé" : "lieux nommés"}`,
    board: "Plateau",
    unrated: "Évalué à la première partie dans cette région.",
    start: "Lancer la partie",
    invite: "Lancer et obtenir le lien",
  },
  timing: {
    perTurn: "Temps par tour",
    unlimited: "Illimité",
    onTimeout: "Quand le temps est écoulé",
    outcomes: { bot: "Un robot prend le relais", resign: "Le joueur perd" },
    rule: (seconds, onTimeout) =>
      `Chaque tour peut durer ${format.duration(seconds)}. Au-delà, ${onTimeout === "bot" ? "un robot joue jusqu’à votre retour" : "vous perdez"}.`,
  },
  expiry: (days) =>
    `Une partie inachevée est supprimée après ${format.duration(Math.round(days * 86_400))} sans coup joué.`,
  grades: { good: "Bon", lopsided: "Déséquilibré", plain: "Sans relief", unplayable: "Injouable" },
  estimated: (grade) => `${grade} (estimation)`,
  stages: {
    queued: "En attente du relevé de la région…",
    scouting: "Repérage du meilleur terrain…",
    building: "Tracé des routes…",
    tuning: "Équilibrage du jeu…",
    playing: "Parties d’essai…",
  },
  matches: {
    title: "Vos parties",
    yourTurn: "À vous",
    waiting: "En attente",
    away: "Un robot joue",
    won: "Gagnée",
    lost: "Perdue",
    over: "Terminée",
    gone: "Expirée",
    more: "Voir les parties plus anciennes",
    forget: "Oublier cette partie",
    confirmForget: "Cette partie n’est pas finie. Y abandonner votre place pour de bon ?",
  },
  share: {
    copy: "Copier",
    copied: "Copié",
    qrCode: "Code QR",
    localOnly:
      "Ce lien ne marche que sur cet ordinateur. Pour accueillir d’autres appareils, lancez le serveur avec",
  },
  join: {
    title: (game) => `On vous invite à jouer à ${game}`,
    seat: (seat) => `Votre place : ${seat}`,
    alreadySeated:
      "Ce navigateur a déjà une place dans la partie. Si vous la rejoignez aussi, vous partagerez cet écran.",
    accept: "Rejoindre",
    resume: (game) => `${game}\u00a0: reprenez votre partie`,
    onlyHere: "La place passe sur cet appareil, et quitte tout autre.",
    playHere: "Jouer ici",
    watch: "Regarder seulement",
    back: "Revenir à ma place",
  },
  seats: {
    you: "Vous",
    here: "Cet écran",
    away: "absent",
    resigned: "abandon",
    open: "Place libre",
    guest: "Invité",
    toMove: "joue",
    winner: "gagne",
  },
  curtain: {
    title: (seat) => `${seat}, à vous de jouer`,
    body: "Passez l’écran. Les autres, regardez ailleurs !",
    lift: "Voir mon tour",
    outOfTurn: { title: (seat) => `${seat}, prenez l’écran`, lift: "Voir mon jeu" },
  },
  history: {
    title: "Historique",
    empty: "Il ne s’est encore rien passé.",
    turn: (turn) => `tour ${turn}`,
    earlier: "Voir les événements précédents",
  },
  map: {
    title: "Carte routière",
    zoomIn: "Zoomer",
    zoomOut: "Dézoomer",
    scrollToZoom: (key) => `Maintenez ${key} et faites défiler pour zoomer`,
    twoFingers: "Déplacez la carte avec deux doigts",
    showAll: "Voir tout le plateau",
    credit: "© les contributeurs d’OpenStreetMap",
    noWebGl: "Ce navigateur ne peut pas dessiner la carte",
    noWebGlAdvice:
      "La carte a besoin de WebGL 2. Activez l’accélération matérielle dans les réglages du navigateur, ou ouvrez la partie dans un Firefox, Chrome ou Safari récent.",
  },
  problems,
};
