import { System, type SystemConstructor } from 'ecsy/src/System.js';

/** A system keeps no state of its own: all that it knows is in the scope that it is run with. */
export interface SystemType<Scope> {
  readonly name: string;
  readonly run: (scope: Scope) => void;
  readonly ecsyClass: SystemConstructor<System>;
}

export function defineSystem<Scope>(name: string, run: (scope: Scope) => void): SystemType<Scope> {
  class Instance extends System {
    declare scope: Scope;

    override init(attributes: { scope: Scope; priority?: number }): void {
      this.scope = attributes.scope;
    }

    execute(): void {
      run(this.scope);
    }
  }

  return { name, run, ecsyClass: Instance };
}
