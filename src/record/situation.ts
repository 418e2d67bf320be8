import type { Battle, Hex, Scenario } from '../battle/index.ts';
import { emptyPosition, place, setSquare, type Position, type Situation } from '../rules/index.ts';
import { FormError, formsOf } from './forms/forms.ts';
import type { NamedSituation, SituationData } from './forms/situation.ts';

/** The named form of a view, or of a game less its cup and chance. */
export function writeSituation({ battle, scenario, position, play, secrets }: Situation): NamedSituation {
  return formsOf(battle).situation.write({
    position: {
      turn: position.turn,
      units: position.hex.map((hex, unit) => ({
        hex,
        step: position.step[unit],
        facing: position.facing[unit],
        square: position.square[unit],
      })),
      commanders: [position.commander[0], position.commander[1]],
      control: scenario.objectives.map(({ hex }, objective) => ({ hex, side: position.control[objective] })),
      formations: position.committed.map((committed, formation) => ({
        demoralised: position.demoralised[formation],
        committed,
      })),
      reservePoints: [position.reservePoints[0], position.reservePoints[1]],
      ...(position.resigned !== null && { resigned: position.resigned }),
    },
    // Writing only reads, so the state's read-only lists are safe.
    play: play as SituationData['play'],
    secrets: secrets as SituationData['secrets'],
  });
}

function layOut(battle: Battle, scenario: Scenario, data: SituationData['position']): Position {
  const position: Position = {
    ...emptyPosition(battle, scenario),
    turn: data.turn,
    step: data.units.map(({ step }) => step),
    commander: data.commanders,
    control: data.control.map(({ side }) => side),
    demoralised: data.formations.map(({ demoralised }) => demoralised),
    committed: data.formations.map(({ committed }) => committed),
    reservePoints: data.reservePoints,
    resigned: data.resigned ?? null,
  };
  data.units.forEach(({ hex, facing }, unit) => {
    if (hex >= 0) place(battle, position, [unit], hex, facing);
    else position.hex[unit] = hex;
  });
  for (const { hex, square } of data.units) if (square && hex >= 0) setSquare(battle, position, hex, true);
  return position;
}

/** Checks that the fields of a rule option are present only if it is on, and agree with the rest of the state. */
function checkOptions({ rules }: Battle, { activation, attack, stack }: SituationData['play']): void {
  if (activation && activation.origins.length !== (rules.cavalryMustCharge ? activation.units.length : 0))
    throw new FormError(['play', 'activation', 'origins'], 'not one for each unit');
  const isOther = (hex: Hex): boolean => rules.dutyToAttack && attack !== null && hex !== attack.target;
  if (attack?.others.some((hex, i, all) => !isOther(hex) || hex <= all[i - 1]))
    throw new FormError(['play', 'attack', 'others'], 'not the other hexes of an attack');
  const stray = stack.findIndex((step) => 'hex' in step && step.hex !== undefined && !isOther(step.hex));
  if (stray >= 0) throw new FormError(['play', 'stack', stray, 'hex'], 'not another hex of an attack');
}

/** Throws a `FormError`. */
export function readSituation(battle: Battle, scenario: Scenario, input: unknown): Situation {
  const { position, play, secrets } = formsOf(battle).situation.read(input);
  if (position.turn < scenario.data.firstTurn || position.turn > scenario.data.lastTurn) {
    throw new FormError(['position', 'turn'], 'not a turn of the scenario');
  }
  checkOptions(battle, play);
  return { battle, scenario, position: layOut(battle, scenario, position), play, secrets };
}
