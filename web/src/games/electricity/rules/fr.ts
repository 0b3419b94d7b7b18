import type { Rulebook } from "../../../match/rulebook";
import { Bill, Obstacles, Race } from "./pictures";

export const fr: Rulebook = {
  intro:
    "Deux équipes, Orange et Bleu, construisent chacune une ligne à haute tension, des parcs éolien et solaire jusqu’au poste électrique de la ville. Commencez par la course, ajoutez les obstacles, puis le budget et le calendrier.",
  sections: [
    {
      title: "Construire une ligne",
      figure: {
        Picture: Race,
        caption: "Orange a fait 3 et posé trois tronçons. Bleu a pris une autre direction.",
      },
      rules: [
        [
          "ELE-1",
          "Votre ligne va de pylône en pylône, dans le sens des flèches. Sans flèche, on ne passe pas, même entre deux pylônes voisins.",
        ],
        [
          "ELE-2",
          "Pas de place pour des pylônes à Volt City\u00a0: la ligne y passe sous terre, de jonction en jonction.",
        ],
        ["ELE-4", "Vous avez 28 tronçons, mais seulement 23 dans la variante 2."],
        ["ELE-R1", "Le dé donne 1, 2 ou 3, à chances égales. Le jeu le lance pour vous."],
        [
          "ELE-7",
          "Chaque équipe lance le dé, et le plus haut résultat commence. En cas d’égalité, on relance.",
        ],
        ["ELE-8", "Jouez à tour de rôle. Le dé indique combien de tronçons ajouter."],
        [
          "ELE-R2",
          "Posez-les un par un au bout de votre ligne, sans embranchement ni retour à un pylône. Il faut tous les poser, sauf arrivée ou blocage. Inutile de tomber juste pour arriver.",
        ],
        [
          "ELE-9",
          "Vous ne pouvez pas quitter le départ dans la même direction que l’autre équipe.",
        ],
        ["ELE-10", "Ensuite, les deux lignes peuvent partager pylônes et flèches."],
        [
          null,
          "Le plateau imprimé est perdu. Ce paysage, ses pylônes, ses flèches et ses noms de lieux sont une création de ce projet. Sur le plateau d’un lieu réel, les obstacles viennent de la carte, sauf ceux au bord pointillé, et les pylônes sont ceux du projet.",
        ],
      ],
    },
    {
      title: "Variante 1\u00a0: la course",
      rules: [
        ["ELE-R3", "Ici, les obstacles ne sont qu’un décor."],
        ["ELE-22", "La première équipe au poste électrique gagne."],
      ],
    },
    {
      title: "Variante 2\u00a0: les obstacles",
      figure: { Picture: Obstacles, caption: "Chaque obstacle, avec le bon qu’il demande." },
      rules: [
        [
          "ELE-3",
          "Villes, villages, champs, zones naturelles, plans d’eau et aéroport vous barrent la route.",
        ],
        [
          "ELE-5",
          "Vous avez trois bons\u00a0: restauration de la nature, câble souterrain et indemnisation des propriétaires.",
        ],
        ["ELE-11", "Pour franchir un obstacle, rendez le bon correspondant. Il ne servira plus."],
        [
          "ELE-R4",
          "La restauration vaut pour les zones naturelles\u00a0; le câble souterrain pour l’eau, l’aéroport et Volt City\u00a0; l’indemnisation pour les villages et les champs.",
        ],
        [
          "ELE-R5",
          "Plusieurs tronçons de suite sur un même obstacle font une seule traversée, même en deux tours, et ne coûtent qu’un bon. En sortir puis y revenir en fait une nouvelle.",
        ],
        ["ELE-23", "La première ligne arrivée gagne. Elle ne peut dépasser vos 23 tronçons."],
        ["ELE-R11", "L’arrivée est le poste électrique, comme dans les autres variantes."],
      ],
    },
    {
      title: "En cas de blocage",
      rules: [
        [
          "ELE-12",
          "Si un obstacle vous arrête et que vous n’avez plus son bon, démontez toute votre ligne et retournez au départ.",
        ],
        [
          "ELE-R6",
          "On ne recommence que si l’on doit poser un tronçon sans le pouvoir, faute de bon, de flèche, de tronçon ou de volts, jamais par choix. Vous reprenez vos tronçons et perdez le reste du lancer. Un panneau signale chaque pas qui ne peut finir qu’ainsi.",
        ],
        ["ELE-13", "Vous reprenez aussi vos trois bons."],
        [
          "ELE-14",
          "Votre nouvelle ligne doit, elle aussi, partir autrement que celle de l’autre équipe.",
        ],
        ["ELE-15", "Relancez aussitôt le dé, et construisez."],
        [
          "ELE-R7",
          "Seule la première flèche de la ligne adverse actuelle vous est fermée\u00a0: vous pouvez reprendre la vôtre. On relance dans toutes les variantes.",
        ],
        [
          "ELE-R12",
          "Une équipe a 100 lancers au plus, relances comprises. Quand ils sont épuisés, l’équipe arrivée gagne. S’il n’y en a pas, c’est match nul.",
        ],
      ],
    },
    {
      title: "Variante 3\u00a0: budget et calendrier",
      figure: {
        Picture: Bill,
        caption:
          "Ces trois tronçons coûtent 500 volts. Bleu a fait 2\u00a0: ils prennent 1 + 2 + 2 = 5 mois.",
      },
      rules: [
        [
          "ELE-6",
          "En plus de vos bons, vous avez 4\u00a0000 volts à dépenser. Votre calendrier commence au mois 0.",
        ],
        ["ELE-16", "Un tronçon en rase campagne coûte 100 volts."],
        [
          "ELE-17",
          "S’il touche un obstacle, il en coûte 200, et la traversée demande toujours son bon.",
        ],
        ["ELE-18", "Chaque tronçon prend un mois."],
        [
          "ELE-19",
          "Quand vous entamez une traversée, l’autre équipe lance le dé. Sur un 2, chacun de ses tronçons prend deux mois. Un 1 ou un 3 ne change rien.",
        ],
        ["ELE-20", "Si vous recommencez, vos volts vous sont rendus, moins une amende de 500."],
        ["ELE-21", "Recommencer vous met aussi 10 mois en retard."],
        [
          "ELE-R8",
          "Amendes et retards s’additionnent\u00a0: 3\u00a0500 volts et mois 10 la première fois, 3\u00a0000 et mois 20 la deuxième.",
        ],
        [
          "ELE-R9",
          "Si une amende ne vous laisse pas de quoi payer le tracé le moins cher du plateau, vous perdez aussitôt.",
        ],
        ["ELE-24", "Construisez vite, à moindre coût, et en ménageant l’environnement."],
        [
          "ELE-R10",
          "Les deux équipes terminent leur ligne. Comptez 1 par mois et 1 par tranche de 100 volts dépensés. Le plus petit score gagne, puis le chantier le plus court, puis la première équipe arrivée.",
        ],
      ],
    },
  ],
  credit:
    "Les règles imprimées d’ElectriCITY désignent Elia (elia.be) comme concepteur. Le texte, les arbitrages, le plateau et les dessins présentés ici sont propres à ce projet.",
};
