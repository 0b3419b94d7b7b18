import type { Rulebook } from "../../../match/rulebook";
import { PlantTable } from "../panel/PlantTable";
import { Attack, Dams, Dumps } from "./pictures";

export const en: Rulebook = {
  intro:
    "Two to six power producers compete on one island. Fuel plants repay their price quickly, but choke the land with waste, and no plant is safe from bribes or terrorists. Become rich enough to buy everyone else out. Money is counted in C.",
  credit: "The printed rules of Carburetor name neither an author nor a publisher.",
  sections: [
    {
      title: "Setting up",
      rules: [
        [
          "CAR-1",
          "The land is plain, coast, desert, river, mountain or hideout. Nothing is built on the last two, and nobody enters deep water.",
        ],
        [
          "CAR-2",
          "Some cells have a coal mine, an oil well, a uranium mine or a peninsula’s flag. The vane turns each face of the die into a direction.",
        ],
        ["CAR-3", "You start with 15C. The 27 fate cards are shuffled."],
        ["CAR-4", "Coal starts at 2, oil at 5 and uranium at 4. Sun, wind and rain start at 0."],
        ["CAR-5", "The highest roll goes first, and play follows the order of the seats."],
        ["CAR-6", "In the opening round, each player only puts one prospector on land."],
        [
          null,
          "The printed island, cards, price curves and fuel capacity are lost. Those that come with the game are this project’s own design. Besides the printed kinds of card, some move the weather by a fixed amount, and some pay or charge their drawer.",
        ],
        [
          null,
          "A contract card pays the player whose solar, wind, hydro and fusion plants yield most, whoever draws it. Players who tie share it. It pays more in each era, and so builds the fortune that a monopoly takes. An aid card shares out a sum: one share to the second in the turn order, two to the third, and so on.",
        ],
        [
          null,
          "An island can also be made from a real place. Its shores, rivers and mountains are then the map’s, its deserts are sand, heath, quarries or airfields, and its mines are quarries. What the rules need and the place lacks is invented, and hatched.",
        ],
      ],
    },
    {
      title: "Your turn",
      rules: [
        ["CAR-7", "Roll the die."],
        [
          "CAR-8",
          "If terrorists are about, move one of your choice a cell in the die’s direction. One that faces deep water stays put.",
        ],
        ["CAR-9", "Draw a fate card and apply it. When all 27 are gone, they are reshuffled."],
        ["CAR-10", "Collect what your working plants yield."],
        ["CAR-11", "Each of your prospectors may take two actions."],
        ["CAR-12", "Buy fuel at the marker’s price for those of your plants that have room."],
        ["CAR-13", "You may hire a prospector for 500C and put it on any cell, up to six in all."],
        [
          "CAR-R1",
          "The one roll serves for the terrorist and for the card. Players who tie for the first turn roll again.",
        ],
        [
          "CAR-R2",
          "There is no credit: you pay as you go, and a card never takes more than you have. Money, fuel, waste and plants never run out.",
        ],
      ],
    },
    {
      title: "Plants",
      figure: {
        Picture: PlantTable,
        caption: "Prices and yields are in C. A plant yields once a turn.",
      },
      rules: [
        [
          "CAR-14",
          "Each plant has its terrain, prices and yield. Coal and oil leave 1 carbon waste for each unit burnt, nuclear 1 radioactive. Wind yields 1 more on a peninsula.",
        ],
        ["CAR-16", "Fusion covers three free cells, which prospectors then treat as one."],
        [
          "CAR-R7",
          "The three are plain cells that all touch, and the builder stands on one. To be on one is to be on all, and an attack on one destroys all.",
        ],
        ["CAR-R14", "None of the three may hold a terrorist."],
        [
          "CAR-17",
          "Fuel burns no sooner than your next turn, and only if its waste has somewhere to go.",
        ],
        [
          "CAR-R4",
          "You choose which plants burn, and in what order: one unit each at most. With the supplied components a plant holds one unit. Fuel is never moved or sold.",
        ],
        ["CAR-R3", "Neither a price nor a yield falls below 0."],
      ],
    },
    {
      title: "Rivers",
      figure: {
        Picture: Dams,
        caption:
          "The first dam yields 6. One free cell above the second makes 3, and three above the third make 5.",
      },
      rules: [
        [
          "CAR-15",
          "Below another hydro plant, the base of 6 becomes 2, plus 1 for each free river cell upstream.",
        ],
        [
          "CAR-R6",
          "Count the cells up to the nearest plant above, whoever owns it. The base never exceeds 6, and rain is added last.",
        ],
      ],
    },
    {
      title: "Waste",
      figure: {
        Picture: Dumps,
        caption:
          "Red can use its plain, and all of the coast and mountains that touch it. The desert is too far, and Blue’s prospector bars its own cell.",
      },
      rules: [
        ["CAR-18", "Waste never goes on a plant."],
        ["CAR-19", "A cell takes 2 carbon or 3 radioactive, never both kinds."],
        [
          "CAR-20",
          "It must go in the plant’s own plain, or in a mountain, desert, river or coast zone that touches that plain. Never on a hideout or a peninsula.",
        ],
        [
          "CAR-R5",
          "A zone is a connected stretch of one terrain. Waste may lie on a mine, which still works.",
        ],
        [
          "CAR-21",
          "A rival’s prospector keeps your waste off its cell, unless one of yours stands there too.",
        ],
      ],
    },
    {
      title: "Actions",
      rules: [
        ["CAR-22", "Move to a neighbouring cell."],
        ["CAR-23", "Build on your cell, if the terrain suits and it has no plant, mine or waste."],
        ["CAR-24", "Demolish your own plant, at its price for that. Any fuel in it is lost."],
        ["CAR-25", "Clean all the waste off your cell: 2C for carbon, 5C for radioactive."],
        ["CAR-26", "Extract at a mine or well: that fuel costs you 1C less this turn."],
        ["CAR-R3", "The discount counts on every unit, and a prospector may extract twice."],
        [
          "CAR-27",
          "Bribe a rival’s plant: pay the bank double its building price, and it is yours, fuel included.",
        ],
        ["CAR-28", "Kidnap a rival’s prospector on your cell for 500C. It never returns."],
        [
          "CAR-R8",
          "Prospectors share cells, cross any land, and act in any order. One who walks or is placed onto a terrorist’s cell is held, and that terrorist leaves. (Some boards close such a cell instead.) A well prevents building as a mine does. One gained by an era card can act in the same turn.",
        ],
      ],
    },
    {
      title: "Terrorists",
      figure: {
        Picture: Attack,
        caption: "On a 2 the terrorist goes east, and the whole fusion plant is lost.",
      },
      rules: [
        [
          "CAR-29",
          "Cards bring up to ten terrorists to the hideouts, in directions 2, 4 and 6 from the vane.",
        ],
        ["CAR-30", "One that reaches a plant destroys it, with its fuel."],
        ["CAR-31", "A prospector that it catches is held, for a ransom of 200C."],
        ["CAR-32", "After an attack, the terrorist leaves the island."],
        [
          "CAR-R9",
          "It attacks on entering or appearing on a cell with a plant or prospectors, and holds them all. It ignores waste and mines, and may come back by a later card. You may pick one that faces water.",
        ],
        [
          "CAR-R10",
          "Pay ransoms at the end of your turn, and put those freed anywhere. Held prospectors count towards your six. You hire one a turn at most, and a gift beyond six is lost. With no prospector you still play.",
        ],
      ],
    },
    {
      title: "Markers and eras",
      rules: [
        ["CAR-33", "Every marker stays between −2 and 12."],
        [
          "CAR-34",
          "A card that only names a marker lowers it by 1 on a roll of 1 to 3, and raises it by 1 otherwise.",
        ],
        ["CAR-35", "A card that only says rise or fall lets the die choose the marker."],
        ["CAR-R1", "Faces 1 to 6 are coal, oil, uranium, sun, wind and rain. The step is 1."],
        [
          "CAR-36",
          "One card brings the next era: industrial revolution, fossil fuels, small oil crisis, nuclear age, great oil crisis, future energy.",
        ],
        ["CAR-37", "Starting with its drawer, everyone then places a free prospector."],
        ["CAR-38", "Each fuel’s marker then moves as much as its curve does. The weather stays."],
        [
          "CAR-R11",
          "Those moves stop at −2 and 12 too. In the sixth era the card brings no prospector.",
        ],
      ],
    },
    {
      title: "Winning",
      rules: [
        ["CAR-39", "The game ends when one player could clearly buy every rival plant."],
        [
          "CAR-R12",
          "From era 3, you win at the end of your turn if you own a plant, and your cash exceeds the bribes for all rival plants plus the richest rival’s cash. The bar under your name shows how near you are.",
        ],
        [
          "CAR-R13",
          "If the era card comes up in era 6, the round is played out. The most cash wins, then the highest building price of plants. A tie on both is shared.",
        ],
      ],
    },
  ],
};
