import { circle } from "./area";

/** Country with many crossroads and villages. The first is the rule book's own. */
export const SUGGESTIONS = [
  { name: "Abbaretz & Bonnœuvre", country: "FR", area: circle([-1.38, 47.54], 30) },
  { name: "Rutland", country: "GB", area: circle([-0.66, 52.65], 25) },
  { name: "Münsterland", country: "DE", area: circle([7.25, 51.95], 25) },
  { name: "Chianti", country: "IT", area: circle([11.3, 43.52], 25) },
];

export type Suggestion = (typeof SUGGESTIONS)[number];
