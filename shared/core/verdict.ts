/** The rules' answer to a command. One that is refused has changed nothing. */
export type Verdict = { readonly accepted: true } | { readonly accepted: false; readonly reason: string };
