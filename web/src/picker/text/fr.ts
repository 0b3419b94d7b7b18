import { formats } from "../../text/formats";
import type { PickerText } from "./en";

const format = formats("fr-FR");
const { number, country } = format;
const FILE_ROUTE =
  "Vous pouvez aussi importer un fichier, par exemple un extrait de download.geofabrik.de.";

export const fr: PickerText = {
  format,
  title: "Jouez près de chez vous",
  namesFrom: "Noms de lieux\u00a0:",
  outlinesFrom: "Contours\u00a0:",
  showWorld: "Voir le monde entier",
  suggestions: "Ou essayez l’une de ces régions",
  ruleBookCountry: "Le pays de la règle du jeu",
  yourRegions: "Vos régions",
  name: "Nom de la région",
  replaces:
    "Votre région du même nom ira à la corbeille, d’où vous pourrez la restaurer. Les parties en cours ne sont pas touchées.",
  takesShippedName:
    "La carte fournie avec roadgames restera, avec «\u00a0-shipped\u00a0» après son nom.",
  downloadAnyway: (mb) => `Télécharger ${number(mb)}\u00a0Mo`,
  download: "Charger les routes",
  driving: {
    label: "Permettre aussi les itinéraires en voiture",
    cost: "Le téléchargement est plus lourd. Les jeux s’en passent.",
  },
  back: "Retour",
  cancel: "Annuler",
  patience: "Cela peut prendre quelques minutes. Vous pouvez quitter cette page et y revenir.",
  locked: {
    why: "Sur ce serveur, seul l’hôte peut ajouter, renommer ou supprimer des régions. Tout le monde peut jouer sur celles qui s’y trouvent.",
    unlock: "Je suis l’hôte",
  },
  here: {
    play: "Jouer ici",
    playAnyway: "Jouer quand même",
    download: "Télécharger les routes alentour",
  },
  search: {
    label: "Chercher un lieu",
    placeholder: "Ville, village ou coordonnées",
    preparing: "Préparation de la liste des lieux. Cela ne prend que quelques secondes, une fois…",
    noMatch: (query) =>
      `«\u00a0${query}\u00a0» n’est pas dans la liste, où manquent bien des petits villages. Essayez une ville voisine, cliquez sur la carte, tapez des coordonnées comme 47.55, -1.53, ou ouvrez l’une de vos régions ci-dessous.`,
    sentTo: (service) =>
      `Si vous validez un nom absent de la liste, il est envoyé à ${service}, une recherche en ligne dans OpenStreetMap. Rien n’est envoyé pendant la saisie.`,
    pressEnter: (query) =>
      `«\u00a0${query}\u00a0» n’est pas dans la liste. Appuyez sur Entrée pour le chercher en ligne.`,
    searching: "Recherche…",
    several: (query) => `Plusieurs lieux s’appellent «\u00a0${query}\u00a0». Choisissez-en un.`,
    onlyAlike: (query) =>
      `Aucun lieu ne s’appelle exactement «\u00a0${query}\u00a0». Est-ce l’un de ceux-ci\u00a0?`,
    unreachable: (service) => `${service} n’a pas répondu.`,
    whereabouts: (hit) => [
      hit.county,
      hit.near && (hit.country === "US" ? hit.near : `vers ${hit.near}`),
      hit.country && country(hit.country),
      hit.population && `${number(hit.population)}\u00a0hab.`,
      hit.region && `dans votre région ${format.region(hit.region)}`,
    ],
  },
  area: {
    shape: "Forme",
    circle: "Cercle",
    box: "Rectangle",
    size: "Taille",
    span: ({ shape, halfKm: [x, y] }) =>
      shape === "box"
        ? `${number(2 * x)} × ${number(2 * y)} km`
        : `${number(2 * x)} km de diamètre`,
    limit: (km2, most) => `${number(km2)} km² à télécharger. La limite est de ${number(most)} km².`,
    tooLarge: "C’est trop pour un téléchargement. Réduisez la zone, ou importez un fichier.",
    clickHint: "Pointez un lieu sur la carte pour marquer une zone",
    dragHint: "Déplacez la zone par son centre, étirez-la par une poignée",
  },
  file: {
    drop: "Déposez un fichier de carte, ou choisissez-en un",
    formats: (gb) =>
      `.osm.pbf, .osm, GeoJSON, GeoPackage, Shapefile zippé, etc., jusqu’à ${number(gb)} Go`,
    size: (mb) => `${number(Math.max(mb, 0.1), 1)} Mo`,
    cut: "Ne garder que la zone marquée sur la carte",
    cutAdvice: "Pour n’en garder qu’une partie, cherchez un lieu ou cliquez sur la carte.",
    import: "Importer le fichier",
  },
  steps: {
    download: "Télécharger la carte",
    upload: "Envoyer le fichier",
    read: "Lire ses routes et ses lieux",
    fit: "Trouver le meilleur plateau pour chaque jeu",
  },
  stages: {
    queued: "Préparation…",
    uploading: "Envoi du fichier…",
    locating: "Recherche du lieu…",
    waiting: "Le service de cartes est occupé. Nous attendons notre tour…",
    downloading: ({ mb }) =>
      `Téléchargement depuis OpenStreetMap…${mb ? ` ${number(mb)}\u00a0Mo` : ""}`,
    choosing_extracts: "Recherche d’un fichier régional qui couvre la zone…",
    downloading_extract: ({ name, mb, total_mb }) =>
      `Téléchargement de ${name} depuis Geofabrik\u00a0: ${number(mb)} sur ${number(total_mb)}\u00a0Mo`,
    reading_places: "Lecture des lieux…",
    reading_roads: "Lecture des routes…",
    reading_backdrop: "Lecture des bois et des rivières…",
    fitting: "Essai des plateaux…",
  },
  region: {
    another: "← Choisir une autre région",
    places: (count) => `${number(count)} ${count > 1 ? "lieux nommés" : "lieu nommé"}`,
    source: (source, date) =>
      `Source\u00a0: ${source}${date ? ` · Données du ${format.day(date)}` : ""}`,
    tiers: {
      red: "Routes rouges",
      yellow: "Routes jaunes",
      white: "Routes blanches",
      minor: "Petites routes",
    },
    warnings: {
      roads_cut_short: ({ count }) =>
        `Routes interrompues là où la source n’a pas leurs points\u00a0: ${number(count)}.`,
      tiers_unused: ({ classes }) =>
        `Une couleur a été donnée à des classes qu’aucune route n’a\u00a0: ${classes}.`,
      classes_left_out: ({ classes }) =>
        `Les routes de ces classes n’ont pas de couleur et ont été écartées\u00a0: ${classes}.`,
      oneways_unknown: ({ count }) =>
        `Sens uniques mis à double sens, car le fichier a perdu leur direction\u00a0: ${number(count)}.`,
      minor_roads_left_out: ({ km2 }) =>
        `Les rues et les chemins ont été écartés. Une zone de moins de ${number(km2)} km² les inclut.`,
    },
    rename: "Renommer",
    save: "Enregistrer",
    remove: "Supprimer",
    confirmRemove: (name) =>
      `Mettre «\u00a0${name}\u00a0» à la corbeille\u00a0? Vous pourrez l’y restaurer. Les parties en cours continueront.`,
    makeBoard: (game) => `Créer un plateau pour ${game}`,
    play: (game) => `Jouer à ${game}`,
    players: "Choisir les joueurs",
  },
  trash: {
    title: (count) => `Corbeille (${number(count)})`,
    earlier: (count) => `Anciennes régions de ce nom, dans la corbeille (${number(count)})`,
    about: "Restaurer une région met à la corbeille celle qui porte son nom. Rien n’est perdu.",
    reasons: {
      replaced: "Remplacée le",
      removed: "Supprimée le",
      unfinished: "Import interrompu le",
    },
    restore: "Restaurer",
    purge: "Effacer définitivement",
    confirmPurge: (name, source) =>
      `«\u00a0${name}\u00a0» (${source}) sera effacée, avec les plateaux trouvés pour elle. C’est sans retour.`,
  },
  refusals: {
    not_in_trash: "Cette région n’est plus dans la corbeille.",
    large_download: ({ mb, names }) =>
      `Cette zone doit être découpée dans un gros fichier\u00a0: ${names}, ${number(mb)}\u00a0Mo. Il sera gardé pour votre prochaine zone. Le télécharger\u00a0?`,
    extract_too_large: ({ mb, max }) =>
      `Cette zone demande ${number(mb)}\u00a0Mo de fichiers, et le serveur en garde au plus ${number(max)}\u00a0Mo. Réduisez la zone, ou réessayez plus tard.`,
    no_extract: `Les services de cartes n’ont rien pour cette zone, qui est peut-être en mer. ${FILE_ROUTE}`,
    no_room: ({ mb }) =>
      `Le disque du serveur n’a pas la place pour un téléchargement de ${number(mb)}\u00a0Mo.`,
    bad_checksum: `Le fichier de carte est arrivé abîmé. Réessayez plus tard. ${FILE_ROUTE}`,
    bad_box: "Ce rectangle n’est pas valable. Tracez-le à nouveau.",
    bad_polygon: "Cette forme n’est pas une zone. Utilisez un cercle ou un rectangle.",
    bad_radius: ({ min, max }) =>
      `Le rayon doit être compris entre ${number(min, 1)} et ${number(max)} km.`,
    bad_position: ({ swapped }) =>
      swapped
        ? "Ce point est hors de la carte. Donnez d’abord la latitude, puis la longitude."
        : "Ce point est hors de la carte\u00a0: la latitude va jusqu’à 85°, la longitude jusqu’à 180°.",
    across_180:
      "La zone franchit le 180e méridien. Restez d’un seul côté, ou importez un fichier entier.",
    area_too_large: ({ km2, max }) =>
      `La zone couvre ${number(km2)} km², pour une limite de ${number(max)}. Réduisez-la, ou importez un fichier.`,
    unknown_place: ({ name }) =>
      `Aucun lieu connu ne s’appelle «\u00a0${name}\u00a0». Essayez une ville voisine, ou cliquez sur la carte.`,
    ambiguous_place: ({ name }) =>
      `Plusieurs lieux s’appellent «\u00a0${name}\u00a0». Choisissez-en un dans la liste.`,
    no_network: `Le service de cartes est injoignable. Vérifiez la connexion à Internet. ${FILE_ROUTE}`,
    service_busy: `Le service de cartes est surchargé. Réessayez dans quelques minutes. ${FILE_ROUTE}`,
    service_refused: ({ status }) =>
      `Le service de cartes a refusé la demande (HTTP ${status}). ${FILE_ROUTE}`,
    service_timeout: `Le service de cartes a mis trop de temps. Réduisez la zone. ${FILE_ROUTE}`,
    reply_too_large: `Le service de cartes a envoyé trop de données. Réduisez la zone. ${FILE_ROUTE}`,
    bad_reply: `La réponse du service de cartes est tronquée ou illisible. Réessayez. ${FILE_ROUTE}`,
    incomplete_data:
      "La carte est incomplète\u00a0: le service s’est arrêté en route. Réessayez, ou réduisez la zone.",
    no_roads_in_area:
      "Il n’y a aucune route dans cette zone. Elle est peut-être en mer, ou hors de la carte du fichier. Déplacez-la et réessayez.",
    no_roads: "Cette carte n’a aucune route ouverte aux voitures. Utilisez un extrait complet.",
    no_road_nodes:
      "Les routes de cette carte n’ont pas leurs points. Exportez-la avec ses nœuds, ou avec «\u00a0out geom\u00a0».",
    map_too_large: "Cette carte est trop grande pour être gardée entière. Marquez-y une zone.",
    not_a_map:
      "Ce fichier n’est pas une carte lisible. Utilisez .osm.pbf, .osm, JSON Overpass, GeoJSON, GeoPackage, un Shapefile zippé, FlatGeobuf, GeoParquet ou GraphML.",
    no_class_column: ({ columns }) =>
      `Aucune colonne ne donne la classe des routes. Les colonnes sont\u00a0: ${columns}. Ajoutez une colonne «\u00a0tier\u00a0» qui contient red, yellow, white ou minor.`,
    unknown_crs:
      "Le fichier n’indique pas son système de coordonnées. Enregistrez-le en EPSG:4326, ou ajoutez son fichier .prj au zip.",
    incomplete_shapefile:
      "Ce n’est qu’une partie d’un Shapefile. Réunissez ses fichiers .shp, .shx, .dbf et .prj dans un zip.",
    empty_file: "Le fichier est vide. Téléchargez-le ou exportez-le à nouveau.",
    map_not_utf8:
      "Le fichier n’est pas en UTF-8. Enregistrez-le en UTF-8 ou téléchargez-le à nouveau.",
    damaged_map: "Le fichier est abîmé ou tronqué. Téléchargez-le ou exportez-le à nouveau.",
    unreadable_file: "Le fichier ne peut pas être lu. Choisissez-le à nouveau.",
    history_file:
      "Ce fichier liste des modifications, ce n’est pas une carte. Prenez un extrait à jour.",
    file_too_large: ({ max_mb }) =>
      `Décompressé, le fichier dépasse la limite de ${number(max_mb)} Mo. Utilisez un extrait plus petit, ou un .osm.pbf.`,
    disk_full:
      "Le serveur n’a plus de place pour ce fichier. Libérez-en, ou utilisez un extrait plus petit.",
    foreign_origin:
      "Le serveur n’accepte de fichier que depuis sa propre page. Ouvrez-la à son adresse.",
    unknown_job: "Le serveur ne connaît plus cet import. Relancez-le.",
    bad_region_name: ({ max }) =>
      `Le nom d’une région compte de 1 à ${max} caractères, sans barre oblique.`,
    name_taken: ({ name }) =>
      `Une région s’appelle déjà «\u00a0${name}\u00a0». Choisissez un autre nom.`,
    shipped_region:
      "Cette région est fournie avec roadgames\u00a0: on ne peut ni la renommer ni la supprimer.",
  },
};
