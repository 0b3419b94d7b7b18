const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 };
const UNITS = ["day", "hour", "minute", "second"] as const;

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** Figures as a language writes them. */
export function formats(locale: string) {
  const number = (value: number, decimals = 0) =>
    value.toLocaleString(locale, { maximumFractionDigits: decimals }).replace("-", "−");
  const countries = new Intl.DisplayNames(locale, { type: "region" });
  const lists = new Intl.ListFormat(locale);
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  return {
    number,
    signed: (value: number) => (value > 0 ? "+" : "") + number(value || 0),
    /** A region's name is a label, often typed in lower case. */
    region: (name: string) => name.charAt(0).toLocaleUpperCase(locale) + name.slice(1),
    percent: (share: number) => share.toLocaleString(locale, { style: "percent" }),
    mm: (length: number) => `${number(length, 1)}\u00a0mm`,
    ground: (metres: number) =>
      metres < 1000 ? `${number(metres)}\u00a0m` : `${number(metres / 1000, 2)}\u00a0km`,
    scale: (scale: number) => `1:${String(scale).replace(/\B(?=(\d{3})+$)/g, "\u00a0")}`,
    list: (items: string[]) => lists.format(items),
    /** In the largest unit that divides it. */
    duration(seconds: number) {
      const unit = UNITS.find((each) => seconds % SECONDS_IN[each] === 0) ?? "second";
      const style = { style: "unit", unit, unitDisplay: "long" } as const;
      return (seconds / SECONDS_IN[unit]).toLocaleString(locale, style);
    },
    /** A clock's face: `4:07`, `5 h 03` or `2 d 5 h`. */
    countdown(seconds: number, dayLetter: string) {
      const whole = (unit: (typeof UNITS)[number]) => Math.floor(seconds / SECONDS_IN[unit]);
      const hours = whole("hour") % 24;
      if (whole("day")) return `${whole("day")} ${dayLetter}${hours ? ` ${hours} h` : ""}`;
      if (whole("hour")) return `${whole("hour")} h ${twoDigits(whole("minute") % 60)}`;
      return `${whole("minute")}:${twoDigits(seconds % 60)}`;
    },
    ago(seconds: number) {
      const unit = UNITS.find((each) => seconds >= SECONDS_IN[each]) ?? "second";
      return relative.format(unit === "second" ? 0 : -Math.floor(seconds / SECONDS_IN[unit]), unit);
    },
    country: (code: string) => countries.of(code) ?? code,
    day: (iso: string) =>
      new Date(iso).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" }),
    date: (time: number) =>
      new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  };
}
