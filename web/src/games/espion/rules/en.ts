import type { Rulebook } from "../../../match/rulebook";
import { Answers, Caught, Dilemma, Drive, Territory } from "./pictures";

export const en: Rulebook = {
  intro:
    "A chase for two on a real road map. The spy drives unseen from the middle to the border. The hunter asks one question a turn, with a compass, and blocks roads. But the wider he opens his compass, the further the spy may drive.",
  sections: [
    {
      title: "Setting up",
      figure: {
        Picture: Territory,
        caption: "The spy hides at Riaillé, in the starting circle. Each arrow is a way out.",
      },
      rules: [
        ["ESP-1", "One player is the spy, and the other the hunter."],
        [
          "ESP-2",
          "The territory is a disc 200 to 300 mm across, on a map at 1:200 000 or 1:250 000. Its rim is the border.",
        ],
        [
          "ESP-3",
          "Red, yellow and white roads all count alike. Motorways and trails are not in play.",
        ],
        ["ESP-4", "The starting circle, 50 mm across, lies at the centre."],
        ["ESP-5", "The spy secretly picks a named place inside it."],
        [
          "ESP-R4",
          "Only the places with a ringed dot count. Crowded ones are thinned out, and where there are too few, bus stops, landmarks and junctions stand in, as smaller dots.",
        ],
        ["ESP-R6", "A way out is a road that crosses the border. A coast is not one."],
      ],
    },
    {
      title: "The hunter’s circle",
      figure: {
        Picture: Answers,
        caption:
          "“Yes”: five roadblocks inside. “No”: three outside. The hunter never sees the spy.",
      },
      rules: [
        ["ESP-6", "A turn runs: circle, answer, roadblocks, the spy’s move."],
        ["ESP-7", "The hunter draws a circle, choosing its centre and its radius."],
        ["ESP-8", "On the first turn, its centre must lie on the rim of the starting circle."],
        ["ESP-R8", "The centre stays inside the border."],
        ["ESP-9", "The hunter is told truthfully whether the spy is in the circle."],
        ["ESP-10", "After a yes, he may set five roadblocks inside it."],
        ["ESP-11", "After a no, he may set three outside it."],
        ["ESP-12", "Each of a turn’s roadblocks goes on a different road."],
        ["ESP-R2", "A road runs from one junction, place or way out to the next."],
        ["ESP-13", "A roadblock cannot be passed, and stays for the whole game."],
        [
          "ESP-R7",
          "Roadblocks that are not used are lost. A road may be cut again in a later turn.",
        ],
        ["ESP-14", "A circle counts only for its own turn."],
      ],
    },
    {
      title: "Wide or small?",
      figure: {
        Picture: Dilemma,
        caption:
          "With an average of 20 mm to keep, a circle of 30 mm earns the 10 mm of credit that a circle of 10 mm spends.",
      },
      rules: [
        [
          "ESP-15",
          "The radius is also the spy’s range. A wide circle finds him but lets him run. A small one holds him, but may leave him unseen.",
        ],
        [
          "ESP-R8",
          "The circles drawn so far must average at least the radius that the board sets, or tiny ones would freeze the spy while he is walled in.",
        ],
        [
          null,
          "That is kept as an account, which both sides can see. The hunter’s credit starts at 0. Each millimetre above the average adds one, each below it takes one, and the credit never goes under 0.",
        ],
        [
          null,
          "A board also sets a smallest and a largest radius for any one circle. Some set only a smallest radius, and keep no account.",
        ],
      ],
    },
    {
      title: "The spy’s move",
      figure: {
        Picture: Drive,
        caption:
          "From Bonnœuvre he may stop anywhere on the purple roads. The dotted circle is his range; La Salte and the roadblock stop him sooner.",
      },
      rules: [
        [
          "ESP-15",
          "Whatever the answer, the spy drives in secret, along roads. As the crow flies, he goes no further than the radius of the hunter’s circle.",
        ],
        ["ESP-R9", "His whole route must stay within that range, however much it winds."],
        ["ESP-16", "The first named place on his way ends his move."],
        ["ESP-17", "He may stop sooner, in open country."],
        ["ESP-R10", "He may also stay put. The hunter cannot tell."],
      ],
    },
    {
      title: "The end",
      figure: { Picture: Caught, caption: "Every road out of Abbaretz is cut: the hunter wins." },
      rules: [
        ["ESP-19", "The spy wins by crossing the border."],
        ["ESP-20", "The hunter wins by shutting him in."],
        [
          "ESP-R11",
          "He is shut in once no open road joins him to a way out, however much room he has left. The hunter need not know where he is.",
        ],
        ["ESP-21", "Either result is announced at once."],
        ["ESP-R12", "If the spy is still inside after 60 turns, the hunter wins."],
        ["ESP-18", "At the end, the spy’s route is shown."],
      ],
    },
    {
      title: "Boards",
      rules: [
        [
          null,
          "The boards are this project’s own. On most real maps the printed game lets the hunter win without looking for the spy, so each region gets a centre, a scale and an average radius that make a contest.",
        ],
        [
          "ESP-R13",
          "A board may also count streets and tracks, or give fewer roadblocks. Where roads are few, a no earns none, so that the hunter has to find the spy. Every departure is listed beside the map, and the printed rules are always on offer.",
        ],
        [
          null,
          "The lilac shading shows where the spy can still be. It follows from the answers alone, so it gives no secret away.",
        ],
      ],
    },
  ],
  credit:
    "Espion comes from “Road Map Games”, printed by a French board-game association, which names no author. Map data © OpenStreetMap contributors.",
};
