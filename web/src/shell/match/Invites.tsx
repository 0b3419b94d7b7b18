import { useEffect, useState } from "preact/hooks";
import type { Position } from "../../api/types";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import { Dialog } from "../Dialog";
import type { GamePage } from "../game";
import { inviteLink } from "../route";
import { dropInvite, savedMatch } from "../savedMatches";
import { CopyField } from "../share/CopyField";
import { LocalOnly, SharedLink, useAddress } from "../share/SharedLink";
import { Glyph } from "./Glyph";
import { useMatchText } from "./text";

interface Props {
  game: GamePage;
  position: Position;
}

/** The links to the seats that this browser left open. */
export function Invites({ game, position }: Props) {
  const { id, seats, log, result } = position;
  const { invites } = savedMatch(id);
  const invited = Object.keys(invites).map(Number);
  // A reissued seat is open again, but not to the old invite.
  const isOpen = (seat: number) =>
    seats[seat]?.kind === "open" &&
    !log.some(({ code, params }) => code === "seat_reissued" && params.seat === seat);
  useEffect(() => {
    for (const seat of invited) if (!isOpen(seat)) dropInvite(id, seat);
  });
  const open = invited
    .filter(isOpen)
    .map((seat) => ({ seat, route: inviteLink(id, invites[seat]!) }));
  return open.length && !result ? <InviteList game={game} open={open} /> : null;
}

function InviteList({ game, open }: { game: GamePage; open: { seat: number; route: string }[] }) {
  const [shell, text] = [useShellText(), useMatchText().invite];
  const { seatName } = useText(game.text);
  const address = useAddress();
  const [enlarged, enlarge] = useState<number>();
  if (!address) return null;
  const shown = open.find(({ seat }) => seat === enlarged);
  return (
    <section class="invite">
      <h2>{text.title}</h2>
      {open.map(({ seat, route }) => (
        <div key={seat}>
          {open.length > 1 && <strong>{seatName(seat)}</strong>}
          <CopyField label={text.link} value={address.url + route}>
            {!address.isLocal && (
              <button
                type="button"
                class="button"
                aria-label={shell.share.qrCode}
                title={shell.share.qrCode}
                onClick={() => enlarge(seat)}
              >
                <Glyph name="qrCode" />
              </button>
            )}
          </CopyField>
        </div>
      ))}
      {address.isLocal ? <LocalOnly /> : <p class="aside">{text.body}</p>}
      {shown && (
        <Dialog title={shell.join.seat(seatName(shown.seat))} onClose={() => enlarge(undefined)}>
          <p>{text.scan}</p>
          <SharedLink label={text.link} route={shown.route} />
        </Dialog>
      )}
    </section>
  );
}
