/** Why the strong bot chose a basket or a leg. Its odds are in 36ths. */

type Completed = { completes: number };

const rolls = (count: number) => `${count}\u00a0roll${count === 1 ? "" : "s"} in 36`;
const lancers = (count: number) => `${count}\u00a0lancer${count > 1 ? "s" : ""} sur 36`;

export const englishHints = {
  best_basket: ({ rounds }: { rounds: number }) =>
    `These spares cover the faults that matter most in a race of about ${rounds} rounds.`,
  arrive: ({ completes }: Completed) => `This leg reaches the finish on ${rolls(completes)}.`,
  catch_up: ({ accidents }: { accidents: number }) =>
    `You are behind, so this leg is worth an accident on ${rolls(accidents)}.`,
  keep_lead: ({ completes }: Completed) =>
    `You are ahead, so play safe: this leg is completed on ${rolls(completes)}.`,
  stop_at_change: "Stop where the road changes colour, and that change adds nothing to the dice.",
  best_pace: ({ completes }: Completed) =>
    `This leg best weighs speed against risk: with your spares it is completed on ${rolls(completes)}.`,
};

export const frenchHints: typeof englishHints = {
  best_basket: ({ rounds }) =>
    `Ces rechanges couvrent les pannes qui comptent le plus dans une course d’environ ${rounds} tours.`,
  arrive: ({ completes }) => `Cette étape vous mène à l’arrivée pour ${lancers(completes)}.`,
  catch_up: ({ accidents }) =>
    `Vous êtes en retard\u00a0: cette étape vaut le risque d’un accident, pour ${lancers(accidents)}.`,
  keep_lead: ({ completes }) =>
    `Vous avez de l’avance, restez prudent\u00a0: cette étape va à son terme pour ${lancers(completes)}.`,
  stop_at_change:
    "Arrêtez-vous là où la route change de couleur\u00a0: ce changement ne s’ajoutera pas aux dés.",
  best_pace: ({ completes }) =>
    `C’est le meilleur équilibre entre vitesse et risque\u00a0: avec vos rechanges, l’étape va à son terme pour ${lancers(completes)}.`,
};
