/** Deadlines are in the server's time, and a phone's own clock may be minutes out. */

/** The Date header is cut to the second and comes late, so a smaller gap tells nothing. */
const NOISE_MS = 2000;

let aheadMs = 0;

export const serverNow = () => Date.now() + aheadMs;

export function noteServerTime({ headers }: Response): void {
  // Any other reply may come from a cache, with an old date.
  if (headers.get("Cache-Control") !== "no-store") return;
  const gap = Date.parse(headers.get("Date") ?? "") + 500 - Date.now();
  if (!Number.isNaN(gap)) aheadMs = Math.abs(gap) > NOISE_MS ? gap : 0;
}
