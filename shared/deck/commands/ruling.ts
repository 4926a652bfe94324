/** A reason to refuse a command, or else the change that it makes. Judging one changes nothing. */
export type Ruling = string | (() => void);
