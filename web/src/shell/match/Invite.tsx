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

export function Invite({ link }: { link: string }) {
  const text = useShellText().invite;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <section class="invite">
      <h2>{text.title}</h2>
      <div>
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
