import { formats } from "../formats";
import type { problems as english } from "./en";

const { duration, number } = formats("fr-FR");
const GARBLED = "Le serveur n’a pas compris la demande de la page. Rechargez-la.";
const LIMITS: Record<string, string> = {
  matches: "de nouvelles parties",
  seat_changes: "de changements de place",
  imports: "d’imports",
  work: "de conseils, de plateaux et d’itinéraires",
  jobs: "de plateaux et d’analyses en préparation",
  streams: "de parties ouvertes",
};

export const problems: typeof english = {
  unreachable: "Le serveur ne répond pas. Vérifiez qu’il est lancé, puis réessayez.",
  unavailable: "Le serveur est indisponible. Réessayez dans un instant.",
  internal_error: "Le serveur a rencontré une erreur. La cause est dans son journal.",
  no_page: "Ce jeu ne se joue pas dans le navigateur.",
  game_missing: ({ game }: { game: string }) =>
    `Cette partie est conservée, mais son jeu, « ${game} », n’est pas installé sur ce serveur. Elle se rouvrira dès que le jeu sera de retour.`,
  hints_off: "Cette partie se joue sans conseils.",
  body_too_slow: "La connexion était trop lente. Réessayez.",
  player_name_taken: "Quelqu’un porte déjà ce nom. Ajoutez une initiale.",
  tournament_full: "Ce tournoi est complet.",
  round_running: "Une partie de cette ronde est encore en cours.",
  nobody_to_pair: "Il ne reste pas deux joueurs à apparier.",
  unknown_player: "Ce tournoi n’a pas ce joueur.",
  unknown_tournament: "Ce tournoi n’existe pas sur ce serveur.",
  unknown_match: "Cette partie n’existe pas sur ce serveur.",
  bad_token: "La clé de ce navigateur n’ouvre aucune place de cette partie.",
  token_required: "Seul un joueur de cette partie peut faire cela.",
  bad_invite: "Cette invitation n’est pas valable. Vérifiez que le lien a été copié en entier.",
  invite_used: "Quelqu’un a déjà pris cette place.",
  rules_changed: "Cette partie a commencé sous d’autres règles et ne peut pas continuer.",
  stale_decision: "La partie avait avancé entre-temps : ce coup n’a pas été joué.",
  match_over: "La partie est terminée.",
  not_your_turn: "Ce n’est pas votre tour.",
  malformed_move: ({ faults }) => `Ce n’est pas un coup (${faults}).`,
  unknown_region: "Cette région n’est pas sur ce serveur.",
  region_removed: "Cette région a été supprimée.",
  damaged_region: "Le fichier de cette région est abîmé. Importez-la à nouveau.",
  newer_region:
    "Cette région vient d’un roadgames plus récent. Mettez-le à jour, ou réimportez-la.",
  cancelled: "Ce travail a été annulé. Vous pouvez le relancer.",
  unknown_preset: "Cette région ne propose pas ce plateau.",
  unplayable_spot:
    "Aucun plateau n’est possible autour de cet endroit. Essayez un lieu voisin mieux desservi.",
  unplayable_layout: "Cette disposition ne donne pas de partie ici.",
  region_required: "Choisissez une région pour cet endroit.",
  components_and_region:
    "Ce serveur a son propre plateau pour ce jeu, et n’accepte aucun lieu réel.",
  unplayable_region: "Cette région a trop peu de routes et de lieux pour une vraie partie.",
  board_too_large: "Ce plateau aurait trop de routes. Choisissez une échelle plus fine.",
  unknown_place: ({ name }) => `Aucun lieu de cette région ne s’appelle « ${name} ».`,
  ambiguous_place: ({ name }) =>
    `Plusieurs lieux s’appellent « ${name} ». Cliquez sur le bon sur la carte.`,
  no_place_near: "Il n’y a aucun lieu nommé près de cet endroit.",
  bad_options: "Ces options ne permettent pas de créer une partie.",
  disk_full: "Le disque du serveur est plein. Réessayez quand son hôte aura fait de la place.",
  page_not_built: "Le serveur est en cours de mise à jour. Réessayez dans un instant.",
  rate_limited: ({ limit, retry_after }) =>
    `Il y a eu trop ${LIMITS[limit] ?? "de demandes"} depuis votre réseau. Réessayez dans ${duration(Math.ceil(retry_after / 60) * 60)}.`,
  operator_required: "Seul l’hôte peut faire cela, avec le jeton de l’opérateur.",
  foreign_origin: "Le serveur ne répond qu’à sa propre page. Ouvrez-la à sa propre adresse.",
  foreign_host: "Le serveur ne répond pas à ce nom. Son hôte peut l’ajouter à ROADGAMES_HOSTS.",
  not_found: "Le serveur n’a rien à cette adresse. Rechargez la page.",
  unknown_seat: "Cette place n’est pas celle d’une personne.",
  unknown_board: "Le serveur n’a plus ce plateau.",
  unknown_job: "Le serveur n’a plus trace de ce travail. Relancez-le.",
  unknown_game: "Ce serveur ne propose pas ce jeu.",
  unknown_bot: "Ce jeu n’a pas ce robot.",
  seat_count: "Ce jeu ne se joue pas avec ce nombre de joueurs.",
  match_not_over: "Cela dévoile tous les secrets\u00a0: il faut attendre la fin de la partie.",
  no_review: "Ce jeu n’a pas d’analyse.",
  seat_with_bot: "Un robot joue cette place. Reprenez-la d’abord.",
  seat_resigned: "Cette place a quitté la partie pour de bon.",
  turn_overdue:
    "Votre temps est écoulé pour ce tour. Reprenez la place quand le robot l’aura joué.",
  invalid_request: "Le serveur a refusé une des valeurs saisies. Vérifiez-les, puis réessayez.",
  area_required: "Choisissez d’abord un lieu ou une zone.",
  file_required: "Choisissez d’abord un fichier.",
  body_too_large: "C’est plus que le serveur n’accepte en une fois.",
  upload_too_large: ({ max_mb }) =>
    `Le fichier dépasse la limite de ${number(max_mb)} Mo. Utilisez un extrait plus petit, ou la commande «\u00a0roadgames region add\u00a0».`,
  bad_request: GARBLED,
  malformed_json: GARBLED,
  method_not_allowed: GARBLED,
  body_too_deep: GARBLED,
  json_required: GARBLED,
};
