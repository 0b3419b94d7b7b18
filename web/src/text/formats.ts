/** Figures as a language writes them. */
export function formats(locale: string) {
  const number = (value: number, decimals = 0) =>
    value.toLocaleString(locale, { maximumFractionDigits: decimals });
  const countries = new Intl.DisplayNames(locale, { type: "region" });
  return {
    number,
    /** A region's name is a label, often typed in lower case. */
    region: (name: string) => name.charAt(0).toLocaleUpperCase(locale) + name.slice(1),
    percent: (share: number) => share.toLocaleString(locale, { style: "percent" }),
    mm: (length: number) => `${number(length, 1)}\u00a0mm`,
    ground: (metres: number) =>
      metres < 1000 ? `${number(metres)}\u00a0m` : `${number(metres / 1000, 2)}\u00a0km`,
    scale: (scale: number) => `1:${String(scale).replace(/\B(?=(\d{3})+$)/g, "\u00a0")}`,
    country: (code: string) => countries.of(code) ?? code,
    day: (iso: string) =>
      new Date(iso).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" }),
    date: (time: number) =>
      new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  };
}
