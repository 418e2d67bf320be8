import type { Side } from '../battle/index.ts';
import {
  decisionOf,
  mustPursue,
  stillRecoiling,
  WAITING,
  type Decision,
  type Situation,
} from '../rules/index.ts';
import { describeSide, describeUnits } from './names.ts';
import type { Text, TextKey } from './text.ts';

function keyOf(s: Situation, decision: Decision): TextKey {
  if (decision.kind === 'advance' && decision.after === 'evasion') return 'prompts.mayAdvance';
  if (decision.kind === 'breakthrough' && mustPursue(s, decision)) return 'prompts.pursuit';
  if (decision.kind === 'commander' && s.position.commander[decision.side] === WAITING)
    return 'prompts.commanderEnters';
  return `prompts.${decision.kind}`;
}

/** Who decides what, for a side that is deciding. */
export function describePrompt(text: Text, s: Situation, side: Side): { who: string; what: string } {
  const { battle, play } = s;
  const decision = decisionOf(s);
  if (!decision) return { who: '', what: text.t('prompts.over') };
  const units =
    'units' in decision ? stillRecoiling(s, decision.units) : 'unit' in decision ? [decision.unit] : [];
  const what = text.t(keyOf(s, decision), {
    units: describeUnits(text, battle, units),
    target: play.attack ? battle.grid.name(play.attack.target) : '',
    commander: battle.commanders[side]?.name ?? '',
  });
  return { who: describeSide(text, side), what };
}
