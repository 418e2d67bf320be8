import { asIfDone } from '../../../ai/subordinates/hypothetical.ts';
import type { Proposal } from '../../../ai/subordinates/subordinate.ts';
import { wayOf } from '../../../ai/warnings/threat.ts';
import {
  apply,
  chanceToPass,
  chanceToWin,
  declaredAttack,
  fireOdds,
  initiativeTest,
  Random,
  sampleGame,
  shockOdds,
  type Action,
  type Situation,
} from '../../../rules/index.ts';
import { describeAction } from '../../../text/index.ts';
import type { ArrowScene, GhostScene } from '../../board/index.ts';
import { attackArrows } from '../decisions/attack.ts';
import { percent } from '../decisions/odds.ts';
import { unitNamesOf, type DecisionContext } from '../decisions/offer.ts';

/** A proposal as the map and the prompt panel show it. */
export interface DrawnProposal {
  readonly arrows: readonly ArrowScene[];
  readonly ghosts: readonly GhostScene[];
  /** Each test, shot or attack, with its odds. */
  readonly rolls: readonly string[];
}

function drawRoll(
  context: DecisionContext,
  s: Situation,
  action: Action,
): { line: string; arrows: ArrowScene[] } {
  const { text } = context;
  const line = (key: 'test' | 'fire' | 'shock', what: string, chance: number): string =>
    text.t(`app.subordinates.roll.${key}`, { what, chance: percent(text, chance) });
  const what = describeAction(text, s.battle, action);
  if (action.type === 'test') {
    const test = initiativeTest(s, action.unit);
    return { line: line('test', unitNamesOf(context, test.units), chanceToPass(test)), arrows: [] };
  }
  if (action.type === 'fire') {
    const { chances } = fireOdds(s, action.unit, action.target, 'fire');
    const hexes = [s.position.hex[action.unit], action.target];
    return { line: line('fire', what, 1 - chances.miss), arrows: [{ kind: 'fire', hexes }] };
  }
  if (action.type !== 'shock') return { line: what, arrows: [] };
  const attack = declaredAttack(s, action.units, action.target);
  return { line: line('shock', what, chanceToWin(shockOdds(s, attack))), arrows: attackArrows(s, attack) };
}

export function drawProposal(context: DecisionContext, proposal: Proposal): DrawnProposal {
  const { view, side } = context;
  const game = sampleGame(view, Random.from('trial'));
  const [arrows, ghosts]: [ArrowScene[], GhostScene[]] = [[], []];
  for (const move of proposal.moves) {
    if (move.type === 'move' || move.type === 'charge') {
      const { units, to, facing } = move;
      arrows.push({ kind: 'proposed', hexes: wayOf(game, move) });
      ghosts.push(...units.map((unit) => ({ unit, hex: to, facing })));
    }
    apply(game, side, move);
  }
  let s: Situation = { ...view, position: game.position, play: game.play };
  const rolls = proposal.rolls.map((action) => {
    const { line, arrows: drawn } = drawRoll(context, s, action);
    arrows.push(...drawn);
    s = asIfDone(s, action);
    return line;
  });
  return { arrows, ghosts, rolls };
}
