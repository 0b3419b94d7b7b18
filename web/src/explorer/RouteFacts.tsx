import type { Schemas } from "../api/types";
import { useExplorerText } from "./text";

export type Route = Schemas["RouteFeature"];

/** A route's cost, stretch by stretch. */
export function RouteFacts({ route, address }: { route: Route; address: string }) {
  const text = useExplorerText();
  const { length_m, points, stretches, places } = route.properties;
  const { ground, number } = text.formats;
  return (
    <div class="route-facts">
      <p class="route-total">
        <strong>{ground(length_m)}</strong> <span>{text.points(points)}</span>
      </p>
      {places.length > 0 && <p>{text.passes(places.join(", "))}</p>}
      <table>
        <tbody>
          {stretches.map((stretch, index) => {
            const tier = text.tiers[stretch.tier as keyof typeof text.tiers];
            const roads = stretch.refs.length ? stretch.refs : stretch.names.slice(0, 2);
            return (
              <tr key={index}>
                <td>
                  <span class={`route-tier ${stretch.tier}`} role="img" aria-label={tier} />
                </td>
                <th scope="row">{roads.join(", ") || tier}</th>
                <td>{ground(stretch.length_m)}</td>
                <td>{number(stretch.points)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="aside">{text.pricing}</p>
      <a class="link" href={address} download="route.geojson">
        {text.download}
      </a>
    </div>
  );
}
