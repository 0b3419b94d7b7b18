/** The page of a game that has none of its own, built from its JSON. */

import "./plain.css";
import type { GameInfo } from "../api/types";
import type { GamePage, GameText } from "../match/game";
import type { Language } from "../text/language";
import { cover, SeatIcon } from "./art";
import { SchemaFields } from "./SchemaFields";
import { variants } from "./schema";
import { type Revealed, SEAT_VIEWS, Table } from "./Table";
import { catalogue } from "./text";
import { label, summary } from "./words";

/** The options that the choice of a real place sets. */
const PLACE = ["region", "centre", "layout"];

function gameText({ title, about }: GameInfo, language: Language): GameText {
  const text = catalogue[language];
  const rules = about[language] ?? about.en;
  return {
    title,
    series: text.series,
    tagline: text.tagline,
    primer: [...(rules ? [{ title: text.rules, body: rules }] : []), ...text.primer],
    quickMatch: text.quickMatch,
    seatName: text.seatName,
    events: {},
    refusals: {},
    hints: {},
    ratings: {},
    presets: {},
    otherEvent({ code, params: { seat, ...params } }) {
      const isSeat = typeof seat === "number";
      const details = summary(isSeat || seat === undefined ? params : { seat, ...params }, text);
      const words = details ? `${label(code)} (${details})` : label(code);
      return isSeat ? text.bySeat(text.seatName(seat), words) : words;
    },
  };
}

export function plainPage(info: GameInfo): GamePage {
  const [options] = variants(info.options_schema);
  const page: GamePage = {
    text: { en: gameText(info, "en"), fr: gameText(info, "fr") },
    Cover: cover(info.title),
    SeatIcon,
    quickSeat: 0,
    quickSeatCount: Math.min(Math.max(info.min_seats, 2), info.max_seats),
    hasSides: info.has_sides,
    hasSecrets: () => info.has_secrets,
    loadTable: async () => ({ Table: ({ match }) => <Table info={info} match={match} /> }),
  };
  if (info.has_secrets) {
    page.reveal = (view: object, seats: object[]): Revealed => ({ ...view, [SEAT_VIEWS]: seats });
  }
  const fields = options?.fields.filter(({ name }) => !(info.takes_region && PLACE.includes(name)));
  if (fields?.length && !info.uses_map) {
    page.OptionFields = ({ options: chosen, onChange }) => (
      <SchemaFields fields={fields} value={chosen} onChange={onChange as never} />
    );
  }
  return page;
}
