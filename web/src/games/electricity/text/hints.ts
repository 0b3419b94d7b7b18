/** Why the strong bot chose a step. */

export const englishHints = {
  only_step: "No other step is open.",
  start_again: "This line cannot arrive that way, and starting again is its best hope.",
  best_chance: ({ percent }: { percent: number }) =>
    `No step gives a better chance of winning: ${percent}% against best play.`,
  low_score: ({ score }: { score: number }) =>
    `This way should end on a score of about ${score}, and lower is better.`,
  shortest_way: ({ segments }: { segments: number }) =>
    `This is the shortest way open, with ${segments} segment${segments > 1 ? "s" : ""} to lay.`,
};

export const frenchHints: typeof englishHints = {
  only_step: "C’est le seul tronçon possible.",
  start_again: "Par là, la ligne ne peut pas arriver, mais recommencer est sa meilleure chance.",
  best_chance: ({ percent }) =>
    `Aucun tronçon ne donne plus de chances de gagner\u00a0: ${percent}\u00a0% face à un adversaire parfait.`,
  low_score: ({ score }) =>
    `Ce chemin devrait donner un score d’environ ${score}, et le plus petit gagne.`,
  shortest_way: ({ segments }) =>
    `C’est le plus court des chemins possibles\u00a0: il reste ${segments} tronçon${segments > 1 ? "s" : ""} à poser.`,
};
