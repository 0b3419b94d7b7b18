import { useRef, useState } from "preact/hooks";
import { useShellText } from "../../text";

const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const SERVE_TO_NETWORK = "roadgames serve --host 0.0.0.0";

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP on a home network has no clipboard API.
    return document.execCommand("copy");
  }
}

function Link({ link, label }: { link: string; label: string | undefined }) {
  const text = useShellText().invite;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <div>
      {label && <strong>{label}</strong>}
      <input
        ref={field}
        readOnly
        value={link}
        aria-label={text.link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" onClick={() => copy(field.current!).then(setCopied)}>
        {copied ? text.copied : text.copy}
      </button>
    </div>
  );
}

export function Invite({ invites }: { invites: { seatName: string; link: string }[] }) {
  const text = useShellText().invite;
  return (
    <section class="invite">
      <h2>{text.title}</h2>
      {invites.map(({ seatName, link }) => (
        <Link key={link} link={link} label={invites.length > 1 ? seatName : undefined} />
      ))}
      {LOOPBACK_HOSTS.includes(location.hostname) ? (
        <p class="aside">
          {text.localOnly} <code>{SERVE_TO_NETWORK}</code>
        </p>
      ) : (
        <p class="aside">{text.body}</p>
      )}
    </section>
  );
}
