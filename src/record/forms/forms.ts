// The named form is how actions, events and states are stored and sent: with ids, hex numbers and compass facings in
// place of the engine's indexes, so that it does not depend on the layout in memory. Each schema is a Zod codec.

import * as z from 'zod';
import type { Battle, Marker } from '../../battle/index.ts';
import type { Action, GameEvent } from '../../rules/index.ts';
import { actionSchema, type NamedAction } from './action.ts';
import { eventSchema, type NamedEvent } from './event.ts';
import { codecsOf } from './names.ts';
import { situationSchema, type NamedSituation, type SituationData } from './situation.ts';
import { writerOf } from './writer.ts';

/** Input that does not have a form's shape, or names what the battle lacks. */
export class FormError extends Error {
  override readonly name = 'FormError';
  readonly path: readonly PropertyKey[];

  constructor(path: readonly PropertyKey[], fault: string) {
    super(path.length > 0 ? `${path.join('.')}: ${fault}` : fault);
    this.path = path;
  }
}

/** Converts between a value in memory and the named form in which it is stored and exchanged. */
export interface Form<Value, Named> {
  /** Throws a `FormError`. */
  read(input: unknown): Value;
  write(value: Value): Named;
}

export function formOf<Value, Named>(schema: z.ZodType<Value, Named>): Form<Value, Named> {
  let reader: typeof schema | undefined;
  let writer: ReturnType<typeof writerOf> | undefined;
  return {
    read(input) {
      // Compiling makes reading faster, but a page's security policy may forbid it.
      reader ??= z.config().jitless ? schema : z.compile(schema);
      const parsed = reader.safeParse(input);
      if (parsed.success) return parsed.data;
      const [{ path, message }] = parsed.error.issues;
      throw new FormError(path, message);
    },
    write: (value) => (writer ??= writerOf(schema))(value) as Named,
  };
}

interface Forms {
  readonly action: Form<Action, NamedAction>;
  readonly event: Form<GameEvent, NamedEvent>;
  readonly situation: Form<SituationData, NamedSituation>;
  readonly markers: Form<Marker[], string[]>;
}

const built = new WeakMap<Battle, Forms>();

export function formsOf(battle: Battle): Forms {
  let forms = built.get(battle);
  if (!forms) {
    const names = codecsOf(battle);
    forms = {
      action: formOf<Action, NamedAction>(actionSchema(names)),
      event: formOf<GameEvent, NamedEvent>(eventSchema(names)),
      situation: formOf(situationSchema(names)),
      markers: formOf(names.markers),
    };
    built.set(battle, forms);
  }
  return forms;
}
