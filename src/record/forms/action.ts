import * as z from 'zod';
import { facing, type Codecs } from './names.ts';

/** One member of a union of objects told apart by `type`. */
export function typed<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export function actionSchema({ hex, hexes, unit, units, marker, orders }: Codecs) {
  const relocation = { units, to: hex, facing };
  return z.discriminatedUnion('type', [
    typed('face', { hex, facing }),
    typed('orders', orders),
    typed('pick', { marker }),
    typed('test', { unit }),
    typed('fire', { unit, target: hex }),
    typed('move', relocation),
    typed('square', { hex }),
    typed('charge', { ...relocation, target: hex }),
    typed('shock', { units, target: hex }),
    typed('salvo', { units }),
    typed('evade', { to: hex, facing }),
    typed('counterCharge', {}),
    typed('recoil', { path: hexes }),
    typed('advance', relocation),
    typed('commander', { to: hex }),
    typed('pass', {}),
    typed('resign', {}),
  ]);
}

/** An action with ids, hex numbers and compass facings. */
export type NamedAction = z.input<ReturnType<typeof actionSchema>>;
