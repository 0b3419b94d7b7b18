/** Wordings by the server's code. Each declares the parameters that its code comes with. */
export type Wordings = Record<string, string | ((params: never) => string)>;

export interface Coded {
  code: string;
  params?: object;
}

/** Put a coded event, refusal or rating into words, if the code is known. */
export function word(wordings: Wordings, { code, params = {} }: Coded): string | undefined {
  const wording = Object.hasOwn(wordings, code) ? wordings[code] : undefined;
  return typeof wording === "function" ? wording(params as never) : wording;
}
