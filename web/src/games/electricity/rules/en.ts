import type { Rulebook } from "../../../match/rulebook";
import { Bill, Obstacles, Race } from "./pictures";

export const en: Rulebook = {
  intro:
    "Two teams, Orange and Blue, each build a power line from the wind and solar farms to the city’s substation. Begin with the race, then add obstacles, and last a budget and a calendar.",
  sections: [
    {
      title: "Building a line",
      figure: {
        Picture: Race,
        caption: "Orange rolled a 3 and laid three segments. Blue left the start another way.",
      },
      rules: [
        [
          "ELE-1",
          "Your line goes from pylon to pylon, the way that the arrows point. With no arrow there is no way, however close two pylons stand.",
        ],
        [
          "ELE-2",
          "Volt City has no room for pylons. There the line goes underground, from junction to junction.",
        ],
        ["ELE-4", "You have 28 segments, but only 23 in variant 2."],
        [
          "ELE-R1",
          "The die shows 1, 2 or 3, each as often as the others. The game rolls it for you.",
        ],
        ["ELE-7", "Each team rolls once, and the higher roll goes first. A tie is rolled again."],
        ["ELE-8", "Take turns. The die says how many segments you add."],
        [
          "ELE-R2",
          "Add them one by one at the end of your line, never forking or coming back to a pylon. You must lay them all, unless you arrive or get stuck. You need no exact roll to arrive.",
        ],
        ["ELE-9", "You may not leave the start the same way as the other team."],
        ["ELE-10", "Further on, both lines may share the same pylons and arrows."],
        [
          null,
          "The printed board is lost. This landscape, with its pylons, arrows and place names, is this project’s own design. On a board of a real place, the obstacles come from the map, except any with a dashed edge, and the pylons are the project’s own.",
        ],
      ],
    },
    {
      title: "Variant 1: the race",
      rules: [
        ["ELE-R3", "Obstacles are only scenery here."],
        ["ELE-22", "Reach the substation first, and you win."],
      ],
    },
    {
      title: "Variant 2: obstacles",
      figure: { Picture: Obstacles, caption: "Each obstacle, with the voucher that it takes." },
      rules: [
        [
          "ELE-3",
          "Towns, villages, fields, nature areas, water and the airport stand in your way.",
        ],
        [
          "ELE-5",
          "You hold three vouchers: nature restoration, underground cable and owner compensation.",
        ],
        ["ELE-11", "To cross an obstacle, hand in its voucher. You cannot use that one again."],
        [
          "ELE-R4",
          "Restoration is for nature areas. The underground cable is for water, the airport and Volt City. Compensation is for villages and fields.",
        ],
        [
          "ELE-R5",
          "Several segments in a row over one obstacle are one crossing, even over two turns, and take one voucher. If you leave it and come back, that is a new crossing.",
        ],
        ["ELE-23", "The first line to arrive wins. It cannot be longer than your 23 segments."],
        ["ELE-R11", "The goal is the substation, as in the other variants."],
      ],
    },
    {
      title: "Getting stuck",
      rules: [
        [
          "ELE-12",
          "If an obstacle blocks you and its voucher is gone, take your whole line down and go back to the start.",
        ],
        [
          "ELE-R6",
          "You restart only when you must lay a segment and cannot, for want of a voucher, an arrow, a segment or volts. You never choose to. You get your segments back, and lose what was left of the roll. A warning sign marks any step that can only end this way.",
        ],
        ["ELE-13", "You get your three vouchers back too."],
        ["ELE-14", "Your new line must also leave the start differently from the other team’s."],
        ["ELE-15", "Roll again straight away, and build."],
        [
          "ELE-R7",
          "Only the first arrow of the other team’s present line is closed to you: your own old one is open. The extra roll comes in every variant.",
        ],
        [
          "ELE-R12",
          "A team has 100 rolls at most, extra ones included. When they run out, a team that has arrived wins. If none has, it is a draw.",
        ],
      ],
    },
    {
      title: "Variant 3: budget and calendar",
      figure: {
        Picture: Bill,
        caption:
          "These three segments cost 500 volts. Blue rolled a 2, so they take 1 + 2 + 2 = 5 months.",
      },
      rules: [
        [
          "ELE-6",
          "Besides your vouchers you have 4,000 volts to spend. Your calendar begins at month 0.",
        ],
        ["ELE-16", "A segment over open country costs 100 volts."],
        [
          "ELE-17",
          "One that touches an obstacle costs 200, and the crossing still takes its voucher.",
        ],
        ["ELE-18", "Each segment takes a month to build."],
        [
          "ELE-19",
          "As you begin a crossing, the other team rolls. A 2 makes each segment of it take two months. A 1 or a 3 changes nothing.",
        ],
        ["ELE-20", "If you restart, your volts come back, less a fine of 500."],
        ["ELE-21", "A restart also sets you 10 months behind."],
        [
          "ELE-R8",
          "Fines and lost time pile up: 3,500 volts and month 10 after one restart, 3,000 and month 20 after two.",
        ],
        [
          "ELE-R9",
          "If a fine leaves you too little for the board’s cheapest route, you lose on the spot.",
        ],
        ["ELE-24", "Build quickly and cheaply, and spare the countryside."],
        [
          "ELE-R10",
          "Both teams finish their lines. Score 1 for each month and 1 for each 100 volts gone. The lower score wins, then the fewer months, then the first to arrive.",
        ],
      ],
    },
  ],
  credit:
    "The printed rules of ElectriCITY point to Elia (elia.be) as its developer. The wording, the rulings, the board and the drawings here are this project’s own.",
};
