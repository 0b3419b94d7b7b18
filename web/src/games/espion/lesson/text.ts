import { useText } from "../../../text/language";

export const en = {
  goal: "A spy is hiding at one of the places ringed in lilac. You are the hunter: shut him in before he drives over the pink border.",
  firstCircle: "Each turn you draw one circle, and learn whether he is in it.",
  spread: (range: string) =>
    `He has driven up to ${range}, unseen, so the lilac has spread. Only named places and your roadblocks stop him sooner.`,
  nextCircle: "From now on the circle may go anywhere. Aim at the lilac.",
  anotherCircle: "He is still free. Narrow him down again.",
  dangerous:
    "Careful: he may drive as far as your radius, and this one could take him over the border.",
  tooWide: "A wide circle has its price: he may drive as far as its radius. Try a smaller one.",
  empty: "There is no lilac in this circle, so the answer can only be no.",
  covers: (share: string, button: string) =>
    `This covers ${share} of his hideouts. About half tells you most. Press “${button}”`,
  keepSmall: "Keep it small, since its radius is also how far he drives next. Now ask.",
  yes: (count: number) =>
    `Yes! He is in the circle, so no lilac is left outside it. A yes earns you ${count} roadblocks, inside the circle.`,
  no: (count: number) =>
    `No, so he is in the lilac that is left. A no earns you only ${count} roadblocks, outside the circle.`,
  firstRoadblock: "Cut a road that leads from the lilac to the border.",
  followed: (left: number) => `Good. You have ${left} more, for another way out.`,
  strayed: "That is allowed too; pick it again to lift it. I would cut this road.",
  confirm: "Roadblocks stay for the whole game. Set them, and see whether he is shut in.",
  noRoad: "No road is worth cutting this time. Go on to his move.",
  hiding: "The spy is choosing where to hide…",
  driving: "He is not shut in yet. Now he drives, in secret…",
  won: "Well done! Purple shows where he really was. That was a practice board: the real one has more roads, and a craftier spy.",
  lost: "He got away, along the purple line. Next time keep your circles small, and cut the roads nearest the border first.",
};

export const fr: typeof en = {
  goal: "Un espion se cache dans l’un des lieux cerclés de lilas. Vous êtes le chasseur : cernez-le avant qu’il passe la frontière rose.",
  firstCircle: "À chaque tour, vous tracez un cercle et apprenez s’il s’y trouve.",
  spread: (range) =>
    `Il a pu s’éloigner de ${range} sans être vu : le lilas s’est étendu. Seuls les lieux nommés et vos barrages l’arrêtent plus tôt.`,
  nextCircle: "Désormais, le cercle se place où vous voulez. Visez le lilas.",
  anotherCircle: "Il court toujours. Resserrez l’étau.",
  dangerous:
    "Attention : sa portée est égale à votre rayon, et celui-ci pourrait le mener à la frontière.",
  tooWide: "Un grand cercle se paie : l’espion pourra s’éloigner d’autant. Essayez plus petit.",
  empty: "Pas de lilas dans ce cercle : la réponse sera forcément non.",
  covers: (share, button) =>
    `Ce cercle couvre ${share} des planques. L’idéal est d’en couvrir la moitié. Appuyez sur « ${button} »`,
  keepSmall: "Gardez-le petit : son rayon sera aussi la portée de l’espion. Posez la question.",
  yes: (count) =>
    `Oui ! Il est dans le cercle : plus de lilas au-dehors. Un oui vous donne ${count} barrages, à poser dans le cercle.`,
  no: (count) =>
    `Non : il est donc dans le lilas qui reste. Un non ne donne que ${count} barrages, à poser hors du cercle.`,
  firstRoadblock: "Coupez une route qui mène du lilas à la frontière.",
  followed: (left) => `Bien. Il vous en reste ${left} : fermez une autre issue.`,
  strayed: "C’est permis aussi ; pointez-le de nouveau pour le retirer. Moi, je couperais ici.",
  confirm: "Les barrages restent jusqu’à la fin. Posez-les, et voyons s’il est cerné.",
  noRoad: "Aucune route ne vaut d’être coupée cette fois. Laissez-le jouer.",
  hiding: "L’espion choisit sa planque…",
  driving: "Il n’est pas encore cerné. À lui de rouler, en secret…",
  won: "Bravo ! Son vrai trajet est en violet. C’était un entraînement : le vrai plateau a plus de routes, et un espion plus rusé.",
  lost: "Il s’est enfui par le trait violet. La prochaine fois, tracez de petits cercles et coupez d’abord près de la frontière.",
};

export const useLessonText = () => useText({ en, fr });
