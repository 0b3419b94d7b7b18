/** A Vite plugin that packs the built text files once, so that the server only picks a copy. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const TEXT = /\.(css|html|js|json|mjs|svg)$/;
const LEAST_BYTES = 512;
// The two higher qualities take many times as long, in every install.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

export const compress = () => ({
  name: "compress",
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => TEXT.test(each))) {
      const content = readFileSync(join(dir, name));
      if (content.length < LEAST_BYTES) continue;
      writeFileSync(join(dir, `${name}.br`), brotliCompressSync(content, BROTLI));
      writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }));
    }
  },
});
