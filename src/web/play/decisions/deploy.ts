import { FACINGS } from '../../../battle/index.ts';
import { deployedHexes, unitsIn } from '../../../rules/index.ts';
import { act, refused, select, type DecisionContext, type Offer } from './offer.ts';

export function deploy(context: DecisionContext): Offer {
  const { view, side, selection, text } = context;
  const { position } = view;
  const hexes = deployedHexes(view, side);
  const hex = selection.to;
  const stack = hex === null ? [] : unitsIn(position, hex);
  return {
    hint: text.t(hex === null ? 'app.deploy.chooseStack' : 'app.deploy.chooseFacing'),
    ready: hexes.flatMap((each) => unitsIn(position, each)),
    selected: stack,
    compass:
      hex === null
        ? undefined
        : {
            hex,
            facings: FACINGS,
            suggested: position.facing[stack[0]],
            choose: (facing) => act({ type: 'face', hex, facing }),
          },
    pass: text.t('app.deploy.done'),
    pick: (to) =>
      refused(context, { type: 'face', hex: to, facing: 0 }) ?? select({ to: to === hex ? null : to }),
  };
}
