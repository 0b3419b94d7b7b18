import { useText } from "../../../text/language";

export const en = {
  goal: (finish: string) =>
    `You drive car 1, the blue one, in a race to ${finish}. Things break on the way, so first buy some spares.`,
  shop: (button: string) =>
    `Each spare cures one kind of breakdown, once. Press “${button}”, or choose with +.`,
  leftOver: (left: number) =>
    `You still have ${left} points, and they are lost if you do not spend them. Add more, or line up.`,
  stocked: (button: string) => `That will do nicely. Press “${button}”.`,
  reach:
    "Each turn you drive one leg, along the shaded roads. The numbers are risk zones: the further you go, the higher the risk.",
  firstLeg: "Start with a leg of middling length.",
  ahead: "You are in the lead, so there is no need to gamble.",
  behind: "You are behind. Longer legs catch up faster, at a risk.",
  alone: "Your rival is no longer racing. Bring your car home.",
  inReach: "The finish is within reach!",
  backwards: "That takes you no nearer the finish. The numbers mark the quickest way.",
  deadly: (rolls: number) =>
    `Bold! This leg ends your race ${rolls === 1 ? "once" : `${rolls} times`} in 36. Roll if you dare, or pick a lower number.`,
  changes: (count: number, chance: string) =>
    `Changes of road colour add ${count} to the dice here, and high rolls are bad. Your chance of going all the way is ${chance}. Roll!`,
  plain: (cost: number, chance: string) =>
    `This leg costs ${cost} points. With your spares, your chance of going all the way is ${chance}. Roll!`,
  outcomes: {
    clear: "A clear run: you drove the whole leg. Low rolls are safe in every zone.",
    repaired:
      "A breakdown, but you had the right spare. It is used up, and you drove the whole leg.",
    halved:
      "A breakdown, and no spare for it: you stopped half way. It has no effect on this turn.",
    minor:
      "An accident: you stopped half way and missed a turn. No spare helps there, only shorter legs.",
    fatal: "A fatal accident: your race is over. Zones 1 to 5 can never kill.",
  },
  ownRoll: "Your zone gives the table’s row, and the dice give its column.",
  rivalRoll: "Now your rival drives, by the same table.",
  waiting: "Your rival is thinking…",
  home: "You are home! The race ends when your rival is too.",
  won: "You win! That was a short course. On the real one, spares run out, and the choice of road matters more.",
  tied: "A dead heat! The real course is longer: spares run out, and the choice of road matters more.",
  pipped:
    "So close! You arrived in the same round, and then the cheaper last leg wins. The real course is longer.",
  lost: "Not this time, but now you know the whole game. The real course is longer, with more room to catch up.",
};

export const fr: typeof en = {
  goal: (finish) =>
    `Vous pilotez la voiture 1, la bleue, dans une course jusqu’à ${finish}. La mécanique va souffrir : achetez d’abord des rechanges.`,
  shop: (button) =>
    `Chaque rechange répare un type de panne, une fois. Appuyez sur « ${button} », ou choisissez avec +.`,
  leftOver: (left) =>
    `Il vous reste ${left} points, perdus si vous ne les dépensez pas. Complétez, ou prenez le départ.`,
  stocked: (button) => `Voilà un coffre bien garni. Appuyez sur « ${button} ».`,
  reach:
    "À chaque tour, vous faites une étape sur les routes surlignées. Les numéros sont les zones de risque : il grandit avec la distance.",
  firstLeg: "Commencez par une étape moyenne.",
  ahead: "Vous êtes en tête : inutile de tenter le diable.",
  behind: "Vous êtes derrière. Une longue étape rattrape plus, mais risque plus.",
  alone: "Votre rival ne court plus. Ramenez la voiture à bon port.",
  inReach: "L’arrivée est à portée !",
  backwards: "Cela ne vous rapproche pas de l’arrivée. Les numéros jalonnent le plus court chemin.",
  deadly: (rolls) =>
    `Audacieux ! Cette étape est mortelle ${rolls} fois sur 36. Lancez si vous l’osez, ou visez un numéro plus bas.`,
  changes: (count, chance) =>
    `Changer de couleur de route ajoute ici ${count} aux dés, et un gros total est mauvais. Vous avez ${chance} de chances d’aller au bout. Lancez !`,
  plain: (cost, chance) =>
    `Cette étape coûte ${cost} points. Avec vos rechanges, vous avez ${chance} de chances d’aller au bout. Lancez !`,
  outcomes: {
    clear:
      "Route libre : vous avez fait toute l’étape. Un petit total aux dés est sans danger, dans toutes les zones.",
    repaired:
      "Une panne, mais vous aviez la bonne rechange. Elle est consommée, et vous avez fait toute l’étape.",
    halved: "Une panne, sans la bonne rechange : arrêt à mi-chemin. Vous repartez normalement.",
    minor:
      "Un accident : arrêt à mi-chemin et un tour perdu. Aucune rechange n’en protège, seulement la prudence.",
    fatal: "Accident mortel : votre course est finie. Les zones 1 à 5 ne tuent jamais.",
  },
  ownRoll: "Votre zone donne la ligne de la table, et les dés la colonne.",
  rivalRoll: "Au tour de votre rival, avec la même table.",
  waiting: "Votre rival réfléchit…",
  home: "Vous voilà à l’arrivée ! La course s’achève quand votre rival en a fini.",
  won: "Gagné ! Ce parcours était court. Sur le vrai, les rechanges s’épuisent et le choix de la route compte davantage.",
  tied: "Ex æquo ! Le vrai parcours est plus long : les rechanges s’épuisent et le choix de la route compte davantage.",
  pipped:
    "De peu ! Quand on arrive au même tour, la dernière étape la moins chère l’emporte. Le vrai parcours est plus long.",
  lost: "Pas cette fois, mais vous savez maintenant tout du jeu. Le vrai parcours, plus long, laisse le temps de revenir.",
};

export const useLessonText = () => useText({ en, fr });
