import "./host.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { isOperator, keepOperatorToken } from "../../api/operator";
import { Pending } from "../Interlude";
import { loadGames } from "../loadGame";
import { Masthead } from "../Masthead";
import { HOST_LINK } from "../route";
import { CopyField } from "../share/CopyField";
import { QrCode } from "../share/QrCode";
import { LocalOnly, useAddress } from "../share/SharedLink";
import { useLoaded } from "../useLoaded";
import { Tables } from "./Tables";
import { TokenForm } from "./TokenForm";
import { useHostText } from "./text";

/** Takes the token out of the address bar, which may be on a projector. */
export function HostArrival({ token }: { token: string }) {
  useLayoutEffect(() => {
    keepOperatorToken(token);
    location.replace(HOST_LINK);
  }, [token]);
  return <Pending />;
}

function Address() {
  const text = useHostText().address;
  const address = useAddress();
  return (
    <section class="card host-address">
      <h1>{text.title}</h1>
      {address && (
        <>
          {address.isLocal ? <LocalOnly /> : <QrCode link={address.url} />}
          <p class="address">{address.url.replace(/\/$/, "")}</p>
          {!address.isLocal && <p>{text.advice}</p>}
          <CopyField label={text.label} value={address.url} />
        </>
      )}
    </section>
  );
}

/** The address for the room to scan and, for the operator, the tables. */
export function HostPage() {
  const text = useHostText();
  const { value, error } = useLoaded("host", () => Promise.all([loadGames(), isOperator()]));
  const [admitted, setAdmitted] = useState<boolean>();
  if (!value) return <Pending error={error} />;
  const [games, wasAdmitted] = value;

  function lock() {
    keepOperatorToken(null);
    setAdmitted(false);
  }

  return (
    <div class="home host">
      <Masthead />
      <main>
        <Address />
        <section class="card">
          <h2>{text.tables.title}</h2>
          {(admitted ?? wasAdmitted) ? (
            <>
              <Tables
                pages={Object.fromEntries(games.map(({ info, game }) => [info.id, game]))}
                onRefused={lock}
              />
              <button type="button" class="link" onClick={lock}>
                {text.token.forget}
              </button>
            </>
          ) : (
            <>
              <p>{text.token.why}</p>
              <TokenForm onAccepted={() => setAdmitted(true)} />
            </>
          )}
        </section>
      </main>
    </div>
  );
}
