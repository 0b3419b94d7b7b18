/** The server sends a heartbeat every 10 s. A longer silence is a connection that died unseen. */
const SILENCE_MS = 35_000;

/** Yield the data of each Server-Sent Event. EventSource cannot send an Authorization header. */
export async function* serverEvents(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = body.getReader();
  const read = () => {
    const timer = setTimeout(() => reader.cancel(), SILENCE_MS);
    return reader.read().finally(() => clearTimeout(timer));
  };
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split(/\r?\n\r?\n/);
    unfinished = events.pop()!;
    for (const event of events) {
      const data = event.split(/\r?\n/).filter((line) => line.startsWith("data:"));
      if (data.length) yield data.map((line) => line.replace(/^data: ?/, "")).join("\n");
    }
  }
}
