import { useEffect, useState } from "preact/hooks";

/** Routes stand after `#`, so an invite never reaches a server's log. */
export type Route =
  | { page: "home" }
  | { page: "regions" | "routes"; name: string }
  | { page: "match" | "rules"; id: string }
  | { page: "replay"; id: string; viewer: string; move: number }
  | { page: "host"; token: string }
  | { page: "join"; id: string; invite: string; seat?: number };

export const HOME_LINK = "#/";
export const HOST_LINK = "#/host";
export const PICKER_LINK = "#/regions";
export const regionLink = (name: string) => `${PICKER_LINK}/${encodeURIComponent(name)}`;
export const explorerLink = (name = "") => `#/routes/${encodeURIComponent(name)}`;
export const rulesLink = (game: string) => `#/rules/${game}`;
export const matchLink = (id: string) => `#/match/${id}`;
export const replayLink = (id: string, viewer: string | number, move: number) =>
  `#/replay/${id}/${viewer}/${move}`;
export const inviteLink = (id: string, invite: string) => `#/join/${id}/${invite}`;
/** An invite to a seat that is being moved or was reissued. */
export const seatLink = (id: string, seat: number, invite: string) =>
  `${inviteLink(id, invite)}/${seat}`;

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function parse(hash: string): Route {
  const [, page, id, invite, seat] = hash.split("/");
  if (page === "regions" || page === "routes") return { page, name: decoded(id ?? "") };
  if ((page === "match" || page === "rules") && id) return { page, id };
  if (page === "replay" && id) {
    const [viewer = "all", move = ""] = hash.split("/").slice(3);
    return { page, id, viewer, move: /^\d{1,9}$/.test(move) ? +move : 0 };
  }
  if (page === "host") return { page, token: decoded(id ?? "") };
  if (page === "join" && id && invite) return { page, id, invite, seat: seat ? +seat : undefined };
  return { page: "home" };
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", update);
    setHash(location.hash);
    return () => removeEventListener("hashchange", update);
  }, []);
  return parse(hash);
}
