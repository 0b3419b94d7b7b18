/** The operator's token, and the calls that only it opens. */

import { recall, remember } from "../storage";
import { call, hasCode, matchPath } from "./client";
import type { Schemas } from "./types";

export const operatorToken = () => recall<string>("operator");
export const keepOperatorToken = (token: string | null) => remember("operator", token);

export const operatorApi = {
  tables: (before?: number) =>
    call<Schemas["TableList"]>(before ? `/matches?before=${before}` : "/matches", {
      token: operatorToken(),
    }),
  reissue: (id: string, seat: number) =>
    call<Schemas["Invite"]>(`${matchPath(id)}/seats/${seat}/reissue`, {
      method: "POST",
      token: operatorToken(),
    }),
};

/** Ask the server whether this is the operator's token. */
export async function isOperator(token = operatorToken()): Promise<boolean> {
  // Other letters could not even be sent in a header.
  if (!token || !/^[!-~]+$/.test(token)) return false;
  try {
    await call("/matches?before=0", { token });
    return true;
  } catch (error) {
    if (hasCode(error, "operator_required")) return false;
    throw error;
  }
}
