import type { Rulebook } from "../../../match/rulebook";
import { Blackout, Cards, Hops } from "./pictures";

export const en: Rulebook = {
  intro:
    "For 2 to 6 players. Your cards are your bids, your legs and your score, all at once. Tour six tiles of renewable energy to gather a card of each colour, then stop the game with a hand as near 25 as you dare.",
  sections: [
    {
      title: "Setting up",
      rules: [
        [
          "ENX-1",
          "Six energies each have a tile and a colour of card: sun, water, geothermal, wave and tide, wind, and biomass. The box also holds 72 cards, a pawn for each player and the blackout cap.",
        ],
        [
          "ENX-2",
          "A card shows a value, which may be zero or negative, and its actions. The few ENIX cards have no value.",
        ],
        [
          "ENX-3",
          "The Sun lies in the middle. Every other tile touches it and at least one neighbour.",
        ],
        [
          "ENX-R2",
          "The five outer tiles are placed and turned at random, until rays lead to all of them. The cap starts off the board.",
        ],
        ["ENX-4", "You get five cards. The others make five face-down piles, as even as possible."],
        [
          "ENX-R1",
          "A card’s back tells its colour and nothing more, so you see the colour on top of each pile. A stolen card is drawn at random.",
        ],
        ["ENX-5", "Every pawn begins on the Sun. A tile has room for them all."],
        [
          null,
          "The printed cards and tiles are lost. The names, values, actions and rays that come with roadgames are this project’s own design: twelve cards a colour, one of them ENIX, worth −10 to 9.",
        ],
      ],
    },
    {
      title: "Bids and battles",
      rules: [
        [
          "ENX-6",
          "A round opens with everyone laying one card face down. All are turned over at once.",
        ],
        ["ENX-7", "The highest value plays first, and so on down."],
        [
          "ENX-8",
          "Players who tie fight a battle: each lays another hidden card, as often as it takes.",
        ],
        [
          "ENX-R4",
          "A battle is fought when its players are next to play. Only the newest cards are compared, and only among those players. Whoever has no card with a value goes after the rest, by lot if there are several.",
        ],
        [
          "ENX-R5",
          "An ENIX card cannot be bid, and its colour does not count as an energy. If you start a round with no card to bid, draw from a pile of your choice until you have one. If none is left, you sit the round out.",
        ],
        [
          "ENX-9",
          "On your turn: play your card’s actions, walk and pick up cards, steal, refill your hand, and discard.",
        ],
      ],
    },
    {
      title: "The three actions",
      figure: {
        Picture: Cards,
        caption: "A blackout; a tile action followed by a jump; an ENIX card.",
      },
      rules: [
        ["ENX-10", "You must play every action on your card, from the bottom up."],
        ["ENX-11", "After a battle, only the last card that you laid acts."],
        ["ENX-12", "Jump: your pawn goes straight to the tile shown, for free."],
        [
          "ENX-R7",
          "A jump earns a pick-up, and you walk on from there. A jump to a tile that you have been on this turn, your first one included, does nothing.",
        ],
        [
          "ENX-13",
          "Blackout: put the cap on the tile shown. If it is already there, take it off the board.",
        ],
        ["ENX-14", "Tile: turn any one tile, or move it elsewhere with its pawns."],
        ["ENX-15", "After a move, the six tiles must still form one group."],
        [
          "ENX-R8",
          "Turn by one to five sixths, or move to another empty cell, turned as you like. Touching sides hold the group together, with or without rays. The cap goes with its tile.",
        ],
      ],
    },
    {
      title: "Walking",
      figure: {
        Picture: Hops,
        caption:
          "No dots: the hop costs 1. Four dots: it costs 5. The last two tiles touch, but their rays do not meet.",
      },
      rules: [
        ["ENX-17", "Your points are the sum of all the cards that you laid this round."],
        [
          "ENX-18",
          "With at least one point, you must go to another tile if you can. With none, or fewer, you do not walk, though you still jump.",
        ],
        [
          "ENX-19",
          "Pawns travel on the rays, from centre to centre. Two tiles can touch without being linked.",
        ],
        ["ENX-R3", "A hop needs a ray on both tiles. It costs the dots on the two rays, plus one."],
        ["ENX-20", "You pay for a whole hop or do not make it. Points left over are lost."],
        ["ENX-21", "You may go through several tiles in a turn, each only once."],
      ],
    },
    {
      title: "Getting cards",
      rules: [
        [
          "ENX-22",
          "On each new tile, you may take the top card of every pile that shows its colour, but not the cards that this uncovers.",
        ],
        [
          "ENX-24",
          "Where your pawn ends, moved or not, you may take one card blind from each other player there.",
        ],
        [
          "ENX-R9",
          "Only your first hop is compulsory. You choose which tops to take, before seeing them, and whom to rob. A hand can be of any size.",
        ],
        ["ENX-25", "If you then have fewer than five cards, draw back up to five from one pile."],
        ["ENX-26", "Last, discard the cards that you laid."],
        [
          "ENX-23",
          "As soon as a pile runs out, the piles and the discards are shuffled into five new piles.",
        ],
        [
          "ENX-R10",
          "A pile's last card is picked up last. After the shuffle, a pick-up of fewer than five cards goes on with the new tops of its colour, and a refill goes on from the same place. If cards are short, so is the draw, and a turn that ends with an empty pile brings a new deal.",
        ],
      ],
    },
    {
      title: "ENIX and the cap",
      figure: {
        Picture: Blackout,
        caption: "The cap is on the Sun: pawn 2 cannot leave, and pawn 1 cannot get through.",
      },
      rules: [
        ["ENX-16", "A pawn under the cap stays put. Its owner still plays the card’s actions."],
        [
          "ENX-R6",
          "Nobody walks or jumps onto, across or off the capped tile. Stealing there is allowed.",
        ],
        [
          "ENX-27",
          "You may play an ENIX card in anyone’s turn. You move the cap, and discard the card.",
        ],
        ["ENX-28", "A walking pawn can be interrupted only on the centre of a tile."],
        ["ENX-29", "ENIX cards take effect in the order in which they were played."],
        [
          "ENX-R11",
          "Play it between any two moves, bids included, on any tile; naming the capped tile lifts the cap. Capping a walking pawn ends its move. Nobody waits for you, so nobody learns that you hold one, and a move that arrives just after your card is not played. On a shared screen, ask for the screen.",
        ],
        [
          "ENX-R14",
          "A player whom only the cap keeps from walking is still asked to end the move, and so has time to lift it with an ENIX card.",
        ],
      ],
    },
    {
      title: "The end",
      rules: [
        [
          "ENX-30",
          "If you hold all six energies at the start of a round, you may call a stop instead of bidding. That ends the game.",
        ],
        ["ENX-R11", "A stop call stays secret, and looks like a bid, until everyone has chosen."],
        ["ENX-31", "Everyone adds up their hand, with its negative cards and the card just laid."],
        ["ENX-32", "Every ENIX card that you still hold halves your total."],
        ["ENX-33", "From 26 up you are out. Among the rest, the nearest to 25 wins."],
        ["ENX-34", "If the best totals tie, the caller wins, even with less."],
        [
          "ENX-R12",
          "Halves are kept, so 25.5 is out. A caller who is out wins no tie; of several callers, the best does. Other ties are shared, and if all are out nobody wins.",
        ],
        ["ENX-R13", "After 60 rounds with no stop, the hands are counted as they are."],
      ],
    },
  ],
  credit:
    "ENIX was created by Stefan Kögl and Andreas Rudin and published by Murmel, Zurich. © 2004 Swiss Solar Energy Society (SSES).",
};
