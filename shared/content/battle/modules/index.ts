import type { Module } from '../../../battle/model/blueprints.ts';

export const MODULES: readonly Module[] = [];
