import { z } from '../zod.ts';
import type { DocumentFormat } from './document.ts';

const percent = z.int().min(0).max(100);

const settingsSchema = z.object({
  animation: z.enum(['normal', 'fast', 'instant']).default('normal'),
  fullscreen: z.boolean().default(false),
  masterVolume: percent.default(80),
  musicVolume: percent.default(80),
  effectsVolume: percent.default(80),
});

export type Settings = z.infer<typeof settingsSchema>;

export const SETTINGS_FORMAT: DocumentFormat<Settings> = { version: 1, schema: settingsSchema };
export const DEFAULT_SETTINGS = settingsSchema.parse({});
