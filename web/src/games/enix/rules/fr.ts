import type { Rulebook } from "../../../match/rulebook";
import { Blackout, Cards, Hops } from "./pictures";

export const fr: Rulebook = {
  intro:
    "De 2 à 6 joueurs. Vos cartes sont à la fois vos mises, vos jambes et votre score. Parcourez six tuiles d’énergie renouvelable pour réunir une carte de chaque couleur, puis arrêtez la partie le plus près possible de 25.",
  sections: [
    {
      title: "Mise en place",
      rules: [
        [
          "ENX-1",
          "Six énergies ont chacune leur tuile et leur couleur de carte : soleil, eau, géothermie, vagues et marées, vent, biomasse. La boîte contient aussi 72 cartes, un pion par joueur et le chapeau qui provoque les pannes.",
        ],
        [
          "ENX-2",
          "Une carte porte une valeur, parfois nulle ou négative, et ses actions. Les quelques cartes ENIX n’ont pas de valeur.",
        ],
        [
          "ENX-3",
          "Le Soleil est au centre. Chaque autre tuile le touche, ainsi qu’une voisine au moins.",
        ],
        [
          "ENX-R2",
          "Les cinq tuiles extérieures sont placées et tournées au hasard, jusqu’à ce que les rayons mènent à toutes. Le chapeau commence hors du plateau.",
        ],
        [
          "ENX-4",
          "Vous recevez cinq cartes. Les autres forment cinq piles face cachée, aussi égales que possible.",
        ],
        [
          "ENX-R1",
          "Le dos d’une carte ne montre que sa couleur : on voit donc celle du dessus de chaque pile. Une carte volée est tirée au hasard.",
        ],
        ["ENX-5", "Tous les pions partent du Soleil. Une tuile peut les accueillir tous."],
        [
          null,
          "Les cartes et les tuiles d’origine sont perdues. Les noms, valeurs, actions et rayons fournis avec roadgames sont une création de ce projet : douze cartes par couleur, dont une ENIX, de −10 à 9.",
        ],
      ],
    },
    {
      title: "Mises et batailles",
      rules: [
        [
          "ENX-6",
          "Au début d’une manche, chacun pose une carte face cachée. On les retourne toutes ensemble.",
        ],
        ["ENX-7", "La plus forte valeur joue la première, et ainsi de suite."],
        [
          "ENX-8",
          "Les joueurs à égalité font bataille : chacun pose une autre carte cachée, autant de fois qu’il le faut.",
        ],
        [
          "ENX-R4",
          "La bataille a lieu quand vient le tour de ces joueurs. On ne compare que leurs dernières cartes, et seulement entre eux. Qui n’a plus de carte à valeur passe après les autres, par tirage au sort s’ils sont plusieurs.",
        ],
        [
          "ENX-R5",
          "Une carte ENIX ne se mise pas, et sa couleur ne compte pas comme énergie. Si vous commencez une manche sans carte à miser, piochez dans la pile de votre choix jusqu’à en avoir une. S’il n’en reste aucune, vous passez la manche.",
        ],
        [
          "ENX-9",
          "À votre tour : jouez les actions de votre carte, avancez en ramassant des cartes, volez, complétez votre main, défaussez.",
        ],
      ],
    },
    {
      title: "Les trois actions",
      figure: {
        Picture: Cards,
        caption: "Une panne ; une action de tuile suivie d’un saut ; une carte ENIX.",
      },
      rules: [
        ["ENX-10", "Vous devez jouer toutes les actions de votre carte, de bas en haut."],
        ["ENX-11", "Après une bataille, seule votre dernière carte agit."],
        ["ENX-12", "Saut : votre pion va tout droit sur la tuile indiquée, gratuitement."],
        [
          "ENX-R7",
          "Un saut permet de ramasser, et la marche repart de là. Un saut vers une tuile déjà visitée ce tour-ci, celle de départ comprise, est sans effet.",
        ],
        [
          "ENX-13",
          "Panne : posez le chapeau sur la tuile indiquée. S’il y est déjà, retirez-le du plateau.",
        ],
        ["ENX-14", "Tuile : tournez la tuile de votre choix, ou déplacez-la avec ses pions."],
        ["ENX-15", "Après un déplacement, les six tuiles doivent rester d’un seul tenant."],
        [
          "ENX-R8",
          "On tourne d’un à cinq sixièmes, ou l’on déplace vers une autre case libre, dans le sens que l’on veut. Il suffit que les côtés se touchent, avec ou sans rayons. Le chapeau suit sa tuile.",
        ],
      ],
    },
    {
      title: "La marche",
      figure: {
        Picture: Hops,
        caption:
          "Aucun rond : le passage coûte 1. Quatre ronds : il coûte 5. Les deux dernières tuiles se touchent, mais pas leurs rayons.",
      },
      rules: [
        [
          "ENX-17",
          "Vos points sont la somme de toutes les cartes que vous avez posées dans la manche.",
        ],
        [
          "ENX-18",
          "Avec au moins un point, vous devez changer de tuile si vous le pouvez. À zéro ou moins, vous ne marchez pas, mais vous sautez quand même.",
        ],
        [
          "ENX-19",
          "Les pions suivent les rayons, de centre en centre. Deux tuiles peuvent se toucher sans être reliées.",
        ],
        [
          "ENX-R3",
          "Un passage demande un rayon sur chaque tuile. Il coûte les ronds des deux rayons, plus un.",
        ],
        [
          "ENX-20",
          "On paie un passage en entier, ou on ne le fait pas. Les points restants sont perdus.",
        ],
        ["ENX-21", "Vous pouvez visiter plusieurs tuiles dans un tour, une seule fois chacune."],
      ],
    },
    {
      title: "Gagner des cartes",
      rules: [
        [
          "ENX-22",
          "Sur chaque nouvelle tuile, vous pouvez prendre la carte du dessus de chaque pile de sa couleur, mais pas celles que cela découvre.",
        ],
        [
          "ENX-24",
          "Là où votre pion s’arrête, même sans avoir bougé, vous pouvez prendre une carte à l’aveugle à chaque autre joueur présent.",
        ],
        [
          "ENX-R9",
          "Seul le premier pas est obligatoire. Vous choisissez les cartes à ramasser, avant de les voir, et les joueurs à voler. La main n’a pas de limite.",
        ],
        [
          "ENX-25",
          "S’il vous reste alors moins de cinq cartes, complétez à cinq dans une seule pile.",
        ],
        ["ENX-26", "Enfin, défaussez les cartes que vous aviez posées."],
        [
          "ENX-23",
          "Dès qu’une pile est épuisée, on mélange les piles et la défausse pour refaire cinq piles.",
        ],
        [
          "ENX-R10",
          "La dernière carte d’une pile se ramasse en dernier. Après le mélange, un ramassage de moins de cinq cartes continue avec les nouvelles cartes de sa couleur, et une pioche reprend au même endroit. Faute de cartes, on pioche moins, et un tour qui finit sur une pile vide entraîne un nouveau mélange.",
        ],
      ],
    },
    {
      title: "ENIX et le chapeau",
      figure: {
        Picture: Blackout,
        caption:
          "Le chapeau est sur le Soleil : le pion 2 ne peut pas partir, ni le pion 1 passer.",
      },
      rules: [
        [
          "ENX-16",
          "Un pion sous le chapeau ne bouge pas. Son joueur joue quand même les actions de sa carte.",
        ],
        [
          "ENX-R6",
          "Personne n’entre sur la tuile du chapeau, ne la traverse ni ne la quitte, même en sautant. On peut y voler.",
        ],
        [
          "ENX-27",
          "Une carte ENIX se joue pendant le tour de n’importe qui. Vous déplacez le chapeau, et défaussez la carte.",
        ],
        ["ENX-28", "Un pion en marche ne peut être interrompu qu’au centre d’une tuile."],
        ["ENX-29", "Les cartes ENIX agissent dans l’ordre où elles ont été jouées."],
        [
          "ENX-R11",
          "Jouez-la entre deux coups quelconques, mises comprises, sur la tuile de votre choix ; désigner celle du chapeau le retire. Coiffer un pion en marche met fin à son déplacement. On ne vous attend pas, si bien que nul ne sait que vous en avez une, et un coup qui arrive juste après votre carte n’est pas joué. Sur un écran partagé, demandez l’écran.",
        ],
        [
          "ENX-R14",
          "Un joueur que seul le chapeau empêche d’avancer doit quand même terminer son déplacement : il a ainsi le temps de le retirer avec une carte ENIX.",
        ],
      ],
    },
    {
      title: "La fin",
      rules: [
        [
          "ENX-30",
          "Si vous avez les six énergies au début d’une manche, vous pouvez dire stop au lieu de miser. La partie s’arrête.",
        ],
        [
          "ENX-R11",
          "Un stop reste secret, et passe pour une mise, jusqu’à ce que tous aient choisi.",
        ],
        [
          "ENX-31",
          "Chacun additionne sa main, cartes négatives et carte tout juste posée comprises.",
        ],
        ["ENX-32", "Chaque carte ENIX encore en main divise votre total par deux."],
        [
          "ENX-33",
          "À partir de 26, vous êtes hors jeu. Parmi les autres, le plus près de 25 gagne.",
        ],
        [
          "ENX-34",
          "Si les meilleurs totaux sont à égalité, celui qui a dit stop gagne, même avec moins.",
        ],
        [
          "ENX-R12",
          "On garde les demis : 25,5 est hors jeu. Un stop hors jeu ne gagne pas l’égalité ; entre plusieurs stops, le meilleur l’emporte. Les autres égalités sont partagées, et si tous sont hors jeu, personne ne gagne.",
        ],
        ["ENX-R13", "Après 60 manches sans stop, on compte les mains telles qu’elles sont."],
      ],
    },
  ],
  credit:
    "ENIX a été créé par Stefan Kögl et Andreas Rudin et édité par Murmel, Zurich. © 2004 Société suisse pour l’énergie solaire (SSES).",
};
