import { Component, type ComponentConstructor } from 'ecsy/src/Component.js';
import { klona } from 'klona/json';
import { z } from '../zod.ts';

export type Fields = Record<string, unknown>;

export type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value;

/** `Data` is what an entity holds. `Init` is what makes one: fields with a default may be left out. */
export interface ComponentType<Data = unknown, Init = Data> {
  /** Names the component in saves, where a class name would not survive the bundler. */
  readonly name: string;
  readonly schema: z.ZodType<Data, Init>;
  /** ECSY stores a type's id on its class but counts ids per world, so every world is given this one. */
  readonly slot: number;
  readonly ecsyClass: ComponentConstructor<Component<unknown>>;
  /** Copies every field, or its default, so that the two sides share no object. */
  readonly copy: (from: object, to: object) => void;
}

let nextSlot = 0;

/** Declares a component once: its type, its copy and its schema. Fields hold plain JSON. */
export function defineComponent<Shape extends Record<string, z.ZodType>>(
  name: string,
  shape: Shape,
): ComponentType<z.output<z.ZodObject<Shape>>, z.input<z.ZodObject<Shape>>> {
  const fields = Object.entries(shape).map(([key, field]) => ({
    key,
    fallback: field instanceof z.ZodDefault ? field.def.defaultValue : undefined,
  }));

  function copy(from: object, to: object): void {
    for (const { key, fallback } of fields) {
      const given = (from as Fields)[key];
      const value = given === undefined ? fallback : given;
      (to as Fields)[key] = typeof value === 'object' ? klona(value) : value;
    }
  }

  class Instance extends Component<unknown> {
    constructor(values: object | false = {}) {
      // `false` skips ECSY's own copy, which shares arrays and reads `process.env` each time.
      super(false);
      copy(values || {}, this);
    }
  }

  return { name, schema: z.strictObject(shape), slot: nextSlot++, ecsyClass: Instance, copy };
}

export type Tag = ComponentType<Record<string, never>>;

/** A component with no fields. */
export function defineTag(name: string): Tag {
  return defineComponent(name, {});
}

export type DataOf<Type> = Type extends ComponentType<infer Data, unknown> ? Data : never;
