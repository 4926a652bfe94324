import { z } from '../zod.ts';

/** How one kind of save is written and checked. */
export interface DocumentFormat<Content> {
  /** Raised whenever an older file would no longer pass `schema`. A new field with a default needs no raise. */
  readonly version: number;
  readonly schema: z.ZodType<Content>;
}

export type Reading<Content> =
  | { readonly ok: true; readonly content: Content }
  | { readonly ok: false; readonly problem: string };

const stamped = z.looseObject({ format: z.int().positive() });

export function writeDocument<Content extends object>(
  format: DocumentFormat<Content>,
  content: Content,
): string {
  return JSON.stringify({ format: format.version, ...content });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a save whole, or says why not. The problem completes the sentence "The save…". */
export function readDocument<Content>(format: DocumentFormat<Content>, text: string): Reading<Content> {
  const json = parseJson(text);
  if (json === undefined)
    return { ok: false, problem: text.trim() === '' ? 'is empty' : 'is cut short or is not JSON' };
  const envelope = stamped.safeParse(json);
  if (!envelope.success) return { ok: false, problem: 'is not a Breachlight save' };
  const { format: version, ...rest } = envelope.data;
  if (version > format.version)
    return { ok: false, problem: 'was written by a newer version of Breachlight' };
  const content = format.schema.safeParse(rest);
  if (content.success) return { ok: true, content: content.data };
  const [issue] = content.error.issues;
  return { ok: false, problem: `is damaged (${issue?.path.join('.')}: ${issue?.message})` };
}
