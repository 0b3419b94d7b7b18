import { Icon, PlantGlyph } from "../art/pieces";
import { fuelPrice, plantOn, plantsOf, sum } from "../reckoning";
import type { CarburetorMatch, Purchases, View } from "../shapes";
import { HIRE, MOST_PROSPECTORS, PLANTS, RANSOM } from "../tariff";
import { useCarburetorText } from "../text";

export type Recruit = "ransom" | "hire";

export function bill(view: View, { fuel, ransom, hire }: Purchases): number {
  const fills = Object.entries(fuel).map(
    ([cell, units]) => units * fuelPrice(view, PLANTS[plantOn(view, cell)!.kind].fuel!),
  );
  return sum(fills) + RANSOM * ransom.length + (hire ? HIRE : 0);
}

interface Props {
  match: CarburetorMatch;
  purchases: Purchases;
  recruit: Recruit | undefined;
  onChange(purchases: Purchases, recruit?: Recruit): void;
}

/** The purchases that end a turn. They open on the routine order of fuel. */
export function Shopping({ match: { view, board }, purchases, recruit, onChange }: Props) {
  const text = useCarburetorText();
  const { cash, prospectors, held } = view.players[view.current]!;
  const tanks = plantsOf(view, view.current).flatMap(({ kind, cells }) => {
    const [cell, { fuel }] = [cells[0]!, PLANTS[kind]];
    const room = fuel ? (board.capacity[fuel] ?? 1) - (view.fuel[cell] ?? 0) : 0;
    return fuel && room ? { cell, kind, room, price: fuelPrice(view, fuel) } : [];
  });
  const order = (cell: string, units: number) =>
    onChange({ ...purchases, fuel: { ...purchases.fuel, [cell]: units } });
  const mayRansom =
    held > purchases.ransom.length && cash >= RANSOM * (purchases.ransom.length + 1);
  const mayHire = !purchases.hire && prospectors.length + held < MOST_PROSPECTORS && cash >= HIRE;
  const offer = (kind: Recruit, price: number) => (
    <button
      type="button"
      aria-pressed={recruit === kind}
      onClick={() => onChange(purchases, recruit === kind ? undefined : kind)}
    >
      {text.shop[kind](price)}
    </button>
  );

  return (
    <>
      {tanks.length > 0 && (
        <details>
          <summary>
            {text.shop.fuel(sum(Object.values(purchases.fuel)), sum(tanks.map(({ room }) => room)))}
          </summary>
          <ul class="rows">
            {tanks.map(({ cell, kind, room, price }) => {
              const units = purchases.fuel[cell] ?? 0;
              return (
                <li key={cell}>
                  <label>
                    <input
                      type="checkbox"
                      checked={units > 0}
                      onChange={() => order(cell, units ? 0 : 1)}
                    />
                    <Icon>
                      <PlantGlyph kind={kind} />
                    </Icon>
                    {text.kinds[kind]} {cell}
                  </label>
                  {room > 1 && (
                    <select
                      aria-label={text.shop.units(cell)}
                      value={units}
                      onChange={({ currentTarget }) => order(cell, Number(currentTarget.value))}
                    >
                      {Array.from({ length: room + 1 }, (_, count) => (
                        <option key={count}>{count}</option>
                      ))}
                    </select>
                  )}
                  <small>{text.shop.unit(price, PLANTS[kind].output)}</small>
                </li>
              );
            })}
          </ul>
        </details>
      )}
      <div class="chips">
        {mayRansom && offer("ransom", RANSOM)}
        {mayHire && offer("hire", HIRE)}
        {(purchases.hire || purchases.ransom.length > 0) && (
          <button type="button" onClick={() => onChange({ ...purchases, ransom: [], hire: null })}>
            {text.shop.cancel}
          </button>
        )}
      </div>
      {recruit && <p class="plan">{text.shop.pickCell}</p>}
    </>
  );
}
