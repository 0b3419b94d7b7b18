import { formats } from "../../text/formats";
import type { Area } from "../area";
import type { Hit } from "../requests";

const format = formats("en-GB");
const { number, country } = format;
const FILE_ROUTE = "You can also import a file, such as an extract from download.geofabrik.de.";

export const en = {
  format,
  title: "Play where you live",
  namesFrom: "Place names:",
  outlinesFrom: "Outlines:",
  showWorld: "Show the whole world",
  suggestions: "Or try one of these",
  ruleBookCountry: "The rule book’s own country",
  yourRegions: "Your regions",
  name: "Name of the region",
  replaces:
    "Your region of the same name will go to the trash, from which you can restore it. Matches under way are not affected.",
  takesShippedName: "The map that comes with roadgames will stay, with “-shipped” after its name.",
  downloadAnyway: (mb: number) => `Download ${number(mb)} MB`,
  download: "Get the roads",
  driving: {
    label: "Also get what car routes need",
    cost: "The download is larger. The games do without it.",
  },
  back: "Back",
  cancel: "Cancel",
  patience: "This can take a few minutes. You may leave this page and come back.",
  locked: {
    why: "On this server, only the host can add, rename or remove regions. Anyone can play on those that it has.",
    unlock: "I am the host",
  },
  here: {
    play: "Play here",
    playAnyway: "Play it anyway",
    download: "Download the roads round it",
  },
  search: {
    label: "Search for a place",
    placeholder: "Town, village or coordinates",
    preparing: "Preparing the list of places. This happens once, and takes a few seconds…",
    noMatch: (query: string) =>
      `No place called “${query}” is listed; many small villages are not. Try a town nearby, click the map, type coordinates such as 47.55, -1.53, or open one of your regions below.`,
    sentTo: (service: string) =>
      `When you press Enter on a name that is not listed, it is sent to ${service}, an online search of OpenStreetMap. Nothing is sent as you type.`,
    pressEnter: (query: string) => `“${query}” is not listed. Press Enter to look it up online.`,
    searching: "Searching…",
    several: (query: string) => `Several places are called “${query}”. Choose one.`,
    onlyAlike: (query: string) => `No place is called exactly “${query}”. Is it one of these?`,
    unreachable: (service: string) => `${service} gave no answer.`,
    whereabouts: (hit: Hit) => [
      hit.county,
      hit.near && (hit.country === "US" ? hit.near : `near ${hit.near}`),
      hit.country && country(hit.country),
      hit.population && `pop. ${number(hit.population)}`,
      hit.region && `in your region ${format.region(hit.region)}`,
    ],
  },
  area: {
    shape: "Shape",
    circle: "Circle",
    box: "Box",
    size: "Size",
    span: ({ shape, halfKm: [x, y] }: Area) =>
      shape === "box" ? `${number(2 * x)} × ${number(2 * y)} km` : `${number(2 * x)} km across`,
    limit: (km2: number, most: number) =>
      `Downloads ${number(km2)} km². The limit is ${number(most)} km².`,
    tooLarge: "That is too much to download. Make the area smaller, or import a file.",
    clickHint: "Pick a spot on the map to mark an area",
    dragHint: "Drag the centre to move the area, or a handle to resize it",
  },
  file: {
    drop: "Drop a map file here, or choose one",
    formats: (gb: number) =>
      `.osm.pbf, .osm, GeoJSON, GeoPackage, a zipped Shapefile and more, up to ${number(gb)} GB`,
    size: (mb: number) => `${number(Math.max(mb, 0.1), 1)} MB`,
    cut: "Keep only the area marked on the map",
    cutAdvice: "To keep only a part of it, search for a place or click the map.",
    import: "Import the file",
  },
  steps: {
    download: "Download the map",
    upload: "Send the file",
    read: "Read its roads and places",
    fit: "Find the best board for each game",
  },
  stages: {
    queued: "Getting ready…",
    uploading: "Sending the file…",
    locating: "Finding the place…",
    waiting: "The map service is busy. Waiting for our turn…",
    downloading: ({ mb }: { mb?: number }) =>
      `Downloading from OpenStreetMap…${mb ? ` ${number(mb)} MB` : ""}`,
    choosing_extracts: "Looking for a regional map file that covers the area…",
    downloading_extract: ({ name, mb, total_mb }: { name: string; mb: number; total_mb: number }) =>
      `Downloading ${name} from Geofabrik: ${number(mb)} of ${number(total_mb)} MB`,
    reading_places: "Reading the places…",
    reading_roads: "Reading the roads…",
    reading_backdrop: "Reading the woods and rivers…",
    fitting: "Trying out boards…",
  },
  region: {
    another: "← Choose another region",
    places: (count: number) => `${number(count)} named ${count === 1 ? "place" : "places"}`,
    source: (source: string, date: string | null) =>
      `Source: ${source}${date ? ` · Data of ${format.day(date)}` : ""}`,
    tiers: { red: "Red roads", yellow: "Yellow roads", white: "White roads", minor: "Minor roads" },
    warnings: {
      roads_cut_short: ({ count }: { count: number }) =>
        `Roads cut short where the source lacks their points: ${number(count)}.`,
      tiers_unused: ({ classes }: { classes: string }) =>
        `A colour was given to classes that no road has: ${classes}.`,
      classes_left_out: ({ classes }: { classes: string }) =>
        `Roads of these classes have no colour, and were left out: ${classes}.`,
      oneways_unknown: ({ count }: { count: number }) =>
        `One-way roads made two-way, because the file has lost their direction: ${number(count)}.`,
      minor_roads_left_out: ({ km2 }: { km2: number }) =>
        `Streets and tracks were left out. An area under ${number(km2)} km² has them.`,
    },
    rename: "Rename",
    save: "Save",
    remove: "Remove",
    confirmRemove: (name: string) =>
      `Move “${name}” to the trash? You can restore it from there. Matches under way will go on.`,
    makeBoard: (game: string) => `Make a board for ${game}`,
    play: (game: string) => `Play ${game}`,
    players: "Choose the players",
  },
  trash: {
    title: (count: number) => `Trash (${number(count)})`,
    earlier: (count: number) => `Earlier regions of this name, in the trash (${number(count)})`,
    about: "Restoring a region sends the one that has its name to the trash. Nothing is lost.",
    reasons: { replaced: "Replaced", removed: "Removed", unfinished: "Interrupted import," },
    restore: "Restore",
    purge: "Delete for good",
    confirmPurge: (name: string, source: string) =>
      `“${name}” (${source}) will be deleted, with the boards found for it. This cannot be undone.`,
  },
  refusals: {
    not_in_trash: "That region is no longer in the trash.",
    large_download: ({ mb, names }: { mb: number; names: string }) =>
      `This area has to be cut from a large map file: ${names}, ${number(mb)} MB. It will be kept for your next area. Download it?`,
    extract_too_large: ({ mb, max }: { mb: number; max: number }) =>
      `This area needs ${number(mb)} MB of map files, and the server keeps at most ${number(max)} MB. Try a smaller area, or try again later.`,
    no_extract: `The map services have nothing for this area, which may be at sea. ${FILE_ROUTE}`,
    no_room: ({ mb }: { mb: number }) =>
      `The server’s disk has no room for a download of ${number(mb)} MB.`,
    bad_checksum: `The map file arrived damaged. Try again later. ${FILE_ROUTE}`,
    bad_box: "That box is not valid. Draw it again.",
    bad_polygon: "That shape is not an area. Use a circle or a box.",
    bad_radius: ({ min, max }: { min: number; max: number }) =>
      `The radius must be between ${number(min, 1)} and ${number(max)} km.`,
    bad_position: ({ swapped }: { swapped: boolean }): string =>
      swapped
        ? "That spot is off the map. Put the latitude first, then the longitude."
        : "That spot is off the map: latitude runs to 85°, and longitude to 180°.",
    across_180: "The area crosses 180° of longitude. Keep to one side, or import a whole file.",
    area_too_large: ({ km2, max }: { km2: number; max: number }) =>
      `The area spans ${number(km2)} km², and a download is limited to ${number(max)}. Make it smaller, or import a file.`,
    unknown_place: ({ name }: { name: string }) =>
      `No place called “${name}” is known. Try a town nearby, or click the map.`,
    ambiguous_place: ({ name }: { name: string }) =>
      `Several places are called “${name}”. Choose one from the list.`,
    no_network: `The map service cannot be reached. Check the internet connection. ${FILE_ROUTE}`,
    service_busy: `The map service is too busy. Try again in a few minutes. ${FILE_ROUTE}`,
    service_refused: ({ status }: { status: number }) =>
      `The map service refused the request (HTTP ${status}). ${FILE_ROUTE}`,
    service_timeout: `The map service took too long. Try a smaller area. ${FILE_ROUTE}`,
    reply_too_large: `The map service sent too much. Try a smaller area. ${FILE_ROUTE}`,
    bad_reply: `The map service’s reply was cut short, or was no map. Try again. ${FILE_ROUTE}`,
    incomplete_data:
      "The map is incomplete: the map service stopped early. Try again, or with a smaller area.",
    no_roads_in_area:
      "There is no road in that area. It may be at sea, or outside the file’s map. Move it and try again.",
    no_roads: "This map has no road that cars may use. Use a full extract.",
    no_road_nodes:
      "This map’s roads come without their points. Export it with its nodes, or with “out geom”.",
    map_too_large: "This map is too large to keep whole. Mark an area on the map to cut out of it.",
    not_a_map:
      "This is not a map that can be read. Use .osm.pbf, .osm, Overpass JSON, GeoJSON, GeoPackage, a zipped Shapefile, FlatGeobuf, GeoParquet or GraphML.",
    no_class_column: ({ columns }: { columns: string }) =>
      `No column tells the roads’ classes. The columns are: ${columns}. Add a column “tier” that holds red, yellow, white or minor.`,
    unknown_crs:
      "The file does not say which coordinate system it uses. Save it in EPSG:4326, or add its .prj file to the zip.",
    incomplete_shapefile:
      "This is only part of a Shapefile. Put its .shp, .shx, .dbf and .prj files in one zip.",
    empty_file: "The file is empty. Download or export it again.",
    map_not_utf8: "The file is not UTF-8 text. Save it as UTF-8, or download it again.",
    damaged_map: "The file is damaged or cut short. Download or export it again.",
    unreadable_file: "The file cannot be read. Choose it again.",
    history_file: "This file lists changes, and is not a map. Use a current extract.",
    file_too_large: ({ max_mb }: { max_mb: number }) =>
      `Unpacked, the file is over the limit of ${number(max_mb)} MB. Use a smaller extract, or an .osm.pbf.`,
    disk_full: "The server has no room for this file. Free some space, or use a smaller extract.",
    foreign_origin: "The server takes files only from its own page. Open it at its own address.",
    unknown_job: "The server no longer knows of that import. Start it again.",
    bad_region_name: ({ max }: { max: number }) =>
      `A region’s name has 1 to ${max} characters, and no slash.`,
    name_taken: ({ name }: { name: string }) =>
      `There is already a region called “${name}”. Choose another name.`,
    shipped_region: "This region comes with roadgames, and cannot be renamed or removed.",
  },
};

export type PickerText = typeof en;
