import { expect, test } from "vitest";
import { serverEvents } from "./serverEvents";

test("events survive being cut anywhere, even inside a character", async () => {
  const bytes = new TextEncoder().encode('data: "合肥"\n\n: alive\n\nid: 2\ndata: 2\n\ndata: cut');
  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      for (const byte of bytes) stream.enqueue(Uint8Array.of(byte));
      stream.close();
    },
  });
  const received = [];
  for await (const data of serverEvents(body)) received.push(data);
  expect(received).toEqual(['"合肥"', "2"]);
});
