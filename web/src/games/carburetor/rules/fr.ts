import type { Rulebook } from "../../../match/rulebook";
import { PlantTable } from "../panel/PlantTable";
import { Attack, Dams, Dumps } from "./pictures";

export const fr: Rulebook = {
  intro:
    "De deux à six producteurs d’énergie se disputent une île. Les centrales à combustible se remboursent vite mais couvrent le sol de déchets, et aucune n’est à l’abri des pots-de-vin ni des terroristes. Devenez assez riche pour racheter tous les autres. L’argent se compte en C.",
  credit: "Les règles imprimées de Carburetor ne nomment ni auteur ni éditeur.",
  sections: [
    {
      title: "Mise en place",
      rules: [
        [
          "CAR-1",
          "Les cases de terre sont des plaines, côtes, déserts, rivières, montagnes ou repaires. On ne bâtit pas sur les deux derniers, et nul n’entre en eau profonde.",
        ],
        [
          "CAR-2",
          "Certaines portent une mine de charbon, un puits de pétrole, une mine d’uranium ou le drapeau d’une péninsule. La girouette associe une direction à chaque face du dé.",
        ],
        ["CAR-3", "Chacun commence avec 15\u00a0C. Les 27 cartes destin sont mélangées."],
        [
          "CAR-4",
          "Le charbon part de 2, le pétrole de 5 et l’uranium de 4. Le soleil, le vent et la pluie partent de 0.",
        ],
        ["CAR-5", "Le meilleur jet de dé commence, puis on suit l’ordre des places."],
        ["CAR-6", "À la première manche, chacun ne fait que poser un prospecteur sur l’île."],
        [
          null,
          "L’île, les cartes, les courbes de prix et la capacité des centrales d’origine sont perdues. Celles du jeu sont une création de ce projet. Outre les types de cartes imprimés, certaines modifient la météo d’une valeur fixe, et d’autres rapportent ou coûtent de l’argent à qui les tire.",
        ],
        [
          null,
          "Une carte de contrat paie le joueur dont les centrales solaires, éoliennes, hydrauliques et à fusion rapportent le plus, quel que soit celui qui la tire. Les ex æquo se la partagent. Elle paie davantage à chaque ère, et bâtit ainsi la fortune qu’exige un monopole. Une carte d’aide partage une somme\u00a0: une part au deuxième dans l’ordre du tour, deux au troisième, et ainsi de suite.",
        ],
        [
          null,
          "L’île peut aussi venir d’un lieu réel. Ses rivages, ses rivières et ses montagnes sont alors ceux de la carte, ses déserts sont des sables, des landes, des carrières ou des aérodromes, et ses mines des carrières. Ce que les règles exigent et que le lieu n’a pas est inventé, et hachuré.",
        ],
      ],
    },
    {
      title: "Votre tour",
      rules: [
        ["CAR-7", "Lancez le dé."],
        [
          "CAR-8",
          "S’il y a des terroristes, avancez-en un, au choix, d’une case dans la direction du dé. Face à la mer, il reste sur place.",
        ],
        [
          "CAR-9",
          "Tirez une carte destin et appliquez-la. Une fois les 27 sorties, on les remélange.",
        ],
        ["CAR-10", "Encaissez le revenu de vos centrales en marche."],
        ["CAR-11", "Chacun de vos prospecteurs peut faire deux actions."],
        [
          "CAR-12",
          "Achetez du combustible, au prix du marqueur, pour vos centrales qui ont de la place.",
        ],
        [
          "CAR-13",
          "Vous pouvez embaucher un prospecteur pour 500\u00a0C et le poser où vous voulez, jusqu’à six en tout.",
        ],
        [
          "CAR-R1",
          "Le même jet sert au terroriste et à la carte. En cas d’égalité pour commencer, les ex æquo relancent.",
        ],
        [
          "CAR-R2",
          "Pas de crédit\u00a0: on paie au fur et à mesure, et une carte ne prend jamais plus que ce que vous avez. Argent, combustible, déchets et centrales sont illimités.",
        ],
      ],
    },
    {
      title: "Les centrales",
      figure: {
        Picture: PlantTable,
        caption: "Prix et revenus sont en C. Une centrale rapporte une fois par tour.",
      },
      rules: [
        [
          "CAR-14",
          "Chaque centrale a son terrain, ses prix et son revenu. Le charbon et le pétrole laissent 1 déchet carboné par unité brûlée, le nucléaire 1 déchet radioactif. L’éolien rapporte 1 de plus sur une péninsule.",
        ],
        [
          "CAR-16",
          "La fusion couvre trois cases libres, qui n’en font plus qu’une pour les prospecteurs.",
        ],
        [
          "CAR-R7",
          "Ce sont trois plaines qui se touchent toutes, dont celle du bâtisseur. Être sur l’une, c’est être sur les trois, et un attentat sur l’une détruit tout.",
        ],
        ["CAR-R14", "Aucune des trois ne doit abriter de terroriste."],
        [
          "CAR-17",
          "Le combustible brûle au plus tôt à votre tour suivant, et seulement s’il y a une place pour ses déchets.",
        ],
        [
          "CAR-R4",
          "Vous choisissez quelles centrales tournent, et dans quel ordre\u00a0: une unité chacune au plus. Avec le matériel fourni, une centrale stocke une unité. Le combustible ne se déplace ni ne se vend.",
        ],
        ["CAR-R3", "Ni un prix ni un revenu ne descend sous 0."],
      ],
    },
    {
      title: "Les rivières",
      figure: {
        Picture: Dams,
        caption:
          "Le premier barrage rapporte 6. Avec une case libre en amont, le deuxième rapporte 3\u00a0; avec trois, le dernier rapporte 5.",
      },
      rules: [
        [
          "CAR-15",
          "En aval d’un autre barrage, la base de 6 devient 2, plus 1 par case de rivière libre en amont.",
        ],
        [
          "CAR-R6",
          "On compte jusqu’au barrage le plus proche en amont, quel que soit son propriétaire. La base ne dépasse pas 6, et la pluie s’ajoute ensuite.",
        ],
      ],
    },
    {
      title: "Les déchets",
      figure: {
        Picture: Dumps,
        caption:
          "Rouge dispose de sa plaine, ainsi que de toute la côte et la montagne qui la touchent. Le désert est trop loin, et le prospecteur de Bleu interdit sa case.",
      },
      rules: [
        ["CAR-18", "Un déchet ne va jamais sur une centrale."],
        ["CAR-19", "Une case reçoit 2 déchets carbonés ou 3 radioactifs, sans mélange."],
        [
          "CAR-20",
          "Il va dans la plaine de la centrale, ou dans une zone de montagne, de désert, de rivière ou de côte qui la touche. Jamais sur un repaire ni sur une péninsule.",
        ],
        [
          "CAR-R5",
          "Une zone est un ensemble de cases voisines d’un même terrain. Un déchet peut aller sur une mine, qui fonctionne toujours.",
        ],
        [
          "CAR-21",
          "Un prospecteur rival interdit sa case à vos déchets, sauf si l’un des vôtres s’y trouve aussi.",
        ],
      ],
    },
    {
      title: "Les actions",
      rules: [
        ["CAR-22", "Aller sur une case voisine."],
        [
          "CAR-23",
          "Bâtir sur sa case, si le terrain convient et qu’elle n’a ni centrale, ni mine, ni déchet.",
        ],
        ["CAR-24", "Démolir sa propre centrale, au prix prévu. Son combustible est perdu."],
        [
          "CAR-25",
          "Nettoyer toute sa case\u00a0: 2\u00a0C pour le carbone, 5\u00a0C pour le radioactif.",
        ],
        [
          "CAR-26",
          "Extraire dans une mine ou un puits\u00a0: ce combustible vous coûte 1\u00a0C de moins ce tour.",
        ],
        ["CAR-R3", "La remise vaut pour chaque unité, et un prospecteur peut extraire deux fois."],
        [
          "CAR-27",
          "Corrompre une centrale rivale\u00a0: versez à la banque le double de son prix, et elle est à vous, combustible compris.",
        ],
        [
          "CAR-28",
          "Enlever un prospecteur rival sur sa case, pour 500\u00a0C. Il ne revient jamais.",
        ],
        [
          "CAR-R8",
          "Les prospecteurs partagent les cases, traversent tous les terrains et agissent dans n’importe quel ordre. Celui qui entre ou est posé sur la case d’un terroriste est pris en otage, et ce terroriste s’en va. (Certains plateaux interdisent plutôt cette case.) Un puits empêche de bâtir, comme une mine. Celui qu’offre une nouvelle ère peut agir dès ce tour.",
        ],
      ],
    },
    {
      title: "Les terroristes",
      figure: {
        Picture: Attack,
        caption: "Sur un 2, le terroriste part à l’est et toute la centrale à fusion est perdue.",
      },
      rules: [
        [
          "CAR-29",
          "Les cartes amènent jusqu’à dix terroristes dans les repaires, situés dans les directions 2, 4 et 6 de la girouette.",
        ],
        ["CAR-30", "Celui qui atteint une centrale la détruit, avec son combustible."],
        ["CAR-31", "Un prospecteur capturé est retenu contre une rançon de 200\u00a0C."],
        ["CAR-32", "Après un attentat, le terroriste quitte l’île."],
        [
          "CAR-R9",
          "Il frappe en entrant ou en apparaissant sur une case avec une centrale ou des prospecteurs, qu’il capture tous. Il ignore déchets et mines, et une autre carte peut le ramener. Vous pouvez choisir celui qui fait face à la mer.",
        ],
        [
          "CAR-R10",
          "Les rançons se paient en fin de tour, et les libérés se posent n’importe où. Les otages comptent parmi vos six. On embauche une fois par tour au plus, et un septième prospecteur offert est perdu. Sans prospecteur, on joue encore.",
        ],
      ],
    },
    {
      title: "Marqueurs et ères",
      rules: [
        ["CAR-33", "Tout marqueur reste entre −2 et 12."],
        [
          "CAR-34",
          "Une carte qui ne fait que nommer un marqueur le baisse de 1 sur un dé de 1 à 3, et le monte de 1 sinon.",
        ],
        [
          "CAR-35",
          "Une carte qui n’annonce qu’une hausse ou une baisse laisse le dé choisir le marqueur.",
        ],
        [
          "CAR-R1",
          "Les faces 1 à 6 désignent charbon, pétrole, uranium, soleil, vent et pluie. Le pas est de 1.",
        ],
        [
          "CAR-36",
          "Une carte amène l’ère suivante\u00a0: révolution industrielle, énergies fossiles, petit choc pétrolier, âge nucléaire, grand choc pétrolier, énergies du futur.",
        ],
        [
          "CAR-37",
          "En commençant par celui qui l’a tirée, chacun pose alors un prospecteur offert.",
        ],
        ["CAR-38", "Chaque combustible varie ensuite autant que sa courbe. La météo ne bouge pas."],
        [
          "CAR-R11",
          "Ces variations s’arrêtent aussi à −2 et 12. À la sixième ère, la carte n’offre plus de prospecteur.",
        ],
      ],
    },
    {
      title: "La victoire",
      rules: [
        [
          "CAR-39",
          "La partie s’achève quand un joueur peut clairement racheter toutes les centrales rivales.",
        ],
        [
          "CAR-R12",
          "Dès l’ère 3, vous gagnez à la fin de votre tour si vous avez une centrale et plus d’argent que les pots-de-vin de toutes les centrales rivales, ajoutés à la fortune du rival le plus riche. La jauge sous votre nom montre où vous en êtes.",
        ],
        [
          "CAR-R13",
          "Si la carte d’ère sort à l’ère 6, on finit la manche. Le plus riche gagne, puis le prix total des centrales départage. À égalité, la victoire est partagée.",
        ],
      ],
    },
  ],
};
