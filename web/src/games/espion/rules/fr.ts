import type { Rulebook } from "../../../match/rulebook";
import { Answers, Caught, Dilemma, Drive, Territory } from "./pictures";

export const fr: Rulebook = {
  intro:
    "Une traque à deux, sur une vraie carte routière. L’espion file, invisible, du centre vers la frontière. À chaque tour, le chasseur pose une question avec son compas, puis barre des routes. Mais plus il ouvre son compas, plus l’espion peut aller loin.",
  sections: [
    {
      title: "Mise en place",
      figure: {
        Picture: Territory,
        caption:
          "L’espion se cache à Riaillé, dans le cercle de départ. Chaque flèche est une sortie.",
      },
      rules: [
        ["ESP-1", "Un joueur est l’espion, l’autre le chasseur."],
        [
          "ESP-2",
          "Le territoire est un disque de 200 à 300 mm de diamètre, sur une carte au 1:200 000 ou au 1:250 000. Son bord est la frontière.",
        ],
        [
          "ESP-3",
          "Routes rouges, jaunes et blanches se valent. Autoroutes et sentiers sont hors jeu.",
        ],
        ["ESP-4", "Le cercle de départ, de 50 mm de diamètre, est au centre."],
        ["ESP-5", "L’espion y choisit en secret un lieu nommé."],
        [
          "ESP-R4",
          "Seuls comptent les lieux marqués d’un point cerclé. S’ils sont trop serrés, on en retire ; s’il en manque, des arrêts de bus, des repères et des carrefours en tiennent lieu, avec un point plus petit.",
        ],
        ["ESP-R6", "Une sortie est une route qui franchit la frontière. La côte n’en est pas une."],
      ],
    },
    {
      title: "Le cercle du chasseur",
      figure: {
        Picture: Answers,
        caption:
          "« Oui » : cinq barrages dedans. « Non » : trois dehors. Le chasseur ne voit jamais l’espion.",
      },
      rules: [
        ["ESP-6", "Un tour se déroule ainsi : cercle, réponse, barrages, déplacement de l’espion."],
        ["ESP-7", "Le chasseur trace un cercle, dont il choisit le centre et le rayon."],
        ["ESP-8", "Au premier tour, le centre doit être sur le bord du cercle de départ."],
        ["ESP-R8", "Le centre reste en deçà de la frontière."],
        [
          "ESP-9",
          "Le chasseur apprend si l’espion est dans le cercle. La réponse est toujours vraie.",
        ],
        ["ESP-10", "Après un oui, il peut poser cinq barrages dans le cercle."],
        ["ESP-11", "Après un non, il peut en poser trois hors du cercle."],
        ["ESP-12", "Les barrages d’un même tour se posent sur des routes différentes."],
        ["ESP-R2", "Une route va d’un carrefour, d’un lieu ou d’une sortie jusqu’au suivant."],
        ["ESP-13", "Un barrage est infranchissable, et reste jusqu’à la fin de la partie."],
        [
          "ESP-R7",
          "Les barrages non posés sont perdus. Une route peut être barrée de nouveau à un autre tour.",
        ],
        ["ESP-14", "Un cercle ne vaut que pour son tour."],
      ],
    },
    {
      title: "Grand ou petit\u00a0?",
      figure: {
        Picture: Dilemma,
        caption:
          "Pour une moyenne de 20 mm, un cercle de 30 mm rapporte les 10 mm de crédit que dépense un cercle de 10 mm.",
      },
      rules: [
        [
          "ESP-15",
          "Le rayon est aussi la portée de l’espion. Un grand cercle le repère, mais le laisse filer. Un petit le retient, mais peut le manquer.",
        ],
        [
          "ESP-R8",
          "Les cercles déjà tracés doivent faire en moyenne au moins le rayon que fixe le plateau. Sinon, des cercles minuscules cloueraient l’espion sur place, le temps de l’emmurer.",
        ],
        [
          null,
          "On en tient le compte, à la vue des deux joueurs. Le crédit du chasseur part de 0. Chaque millimètre au-dessus de la moyenne en ajoute un, chaque millimètre en dessous en retire un, et le crédit ne descend jamais sous 0.",
        ],
        [
          null,
          "Le plateau fixe aussi un rayon minimal et un rayon maximal pour chaque cercle. Certains ne fixent qu’un rayon minimal, et n’ont pas de crédit.",
        ],
      ],
    },
    {
      title: "Le déplacement de l’espion",
      figure: {
        Picture: Drive,
        caption:
          "Depuis Bonnœuvre, il peut s’arrêter partout sur les routes violettes. Le pointillé marque sa portée ; La Salte et le barrage l’arrêtent plus tôt.",
      },
      rules: [
        [
          "ESP-15",
          "Quelle que soit la réponse, l’espion se déplace en secret, par la route. À vol d’oiseau, il ne va pas plus loin que le rayon du cercle du chasseur.",
        ],
        ["ESP-R9", "Tout son trajet doit rester dans cette portée, si sinueux soit-il."],
        ["ESP-16", "Il s’arrête obligatoirement au premier lieu nommé qu’il rencontre."],
        ["ESP-17", "Il peut s’arrêter avant, en rase campagne."],
        ["ESP-R10", "Il peut aussi rester sur place. Le chasseur n’en saura rien."],
      ],
    },
    {
      title: "La fin de la partie",
      figure: {
        Picture: Caught,
        caption: "Toutes les routes d’Abbaretz sont coupées : le chasseur gagne.",
      },
      rules: [
        ["ESP-19", "L’espion gagne s’il franchit la frontière."],
        ["ESP-20", "Le chasseur gagne s’il le cerne."],
        [
          "ESP-R11",
          "L’espion est cerné dès qu’aucune route libre ne le relie à une sortie, même s’il peut encore bouger. Le chasseur n’a pas besoin de savoir où il est.",
        ],
        ["ESP-21", "Dans les deux cas, le résultat est annoncé aussitôt."],
        ["ESP-R12", "Si l’espion n’est pas sorti au bout de 60 tours, le chasseur gagne."],
        ["ESP-18", "À la fin, le trajet de l’espion est dévoilé."],
      ],
    },
    {
      title: "Les plateaux",
      rules: [
        [
          null,
          "Les plateaux sont une création de ce projet. Sur la plupart des vraies cartes, les règles imprimées laissent le chasseur gagner sans chercher l’espion. Chaque région reçoit donc un centre, une échelle et un rayon moyen qui rendent la partie disputée.",
        ],
        [
          "ESP-R13",
          "Un plateau peut aussi compter les rues et les chemins, ou accorder moins de barrages. Là où les routes sont rares, un non n’en donne aucun, pour que le chasseur doive trouver l’espion. Chaque écart est indiqué à côté de la carte, et les règles imprimées restent toujours proposées.",
        ],
        [
          null,
          "La teinte lilas montre où l’espion peut encore être. Elle se déduit des seules réponses, et ne trahit donc aucun secret.",
        ],
      ],
    },
  ],
  credit:
    "Espion est tiré de « Road Map Games », publié sans nom d’auteur par une association française de jeux de société. Données cartographiques © les contributeurs d’OpenStreetMap.",
};
