import { createHash } from 'node:crypto';
import { scenarioOf, sideNamed, type Battle, type SideName } from '../../src/battle/index.ts';
import { formsOf, type NamedAction } from '../../src/record/index.ts';
import {
  apply,
  ascending,
  destinations,
  legalActions,
  newGame,
  SeededChance,
  seedFrom,
} from '../../src/rules/index.ts';

/** A game that release 0.1 played, with the digest that this very function gave on 0.1's engine. */
export interface WholeGame {
  readonly scenario: string;
  readonly seed: string;
  readonly actions: readonly (readonly [SideName, NamedAction])[];
  readonly digest: string;
}

/** Plays the actions again. The digest covers every event, each move's other destinations, and all options in combat. */
export function digestOf(battle: Battle, { scenario, seed, actions }: WholeGame): string {
  const forms = formsOf(battle);
  const game = newGame(battle, scenarioOf(battle, scenario)!, new SeededChance(seedFrom(seed)), []);
  const hash = createHash('sha256');
  for (const [name, named] of actions) {
    const [side, action] = [sideNamed(name), forms.action.read(named)];
    if (action.type === 'move') hash.update(ascending(destinations(game, action.units)).join());
    else if (game.play.attack || ['combat', 'fire', 'salvo'].includes(game.play.stack.at(-1)!.kind)) {
      const options = [...legalActions(game, side)].map((option) =>
        JSON.stringify(forms.action.write(option)),
      );
      hash.update(options.sort().join());
    }
    const refusal = apply(game, side, action);
    if (refusal) return `${JSON.stringify(named)} is refused: ${refusal.reason}`;
  }
  return hash.update(JSON.stringify(game.events!.map((event) => forms.event.write(event)))).digest('hex');
}
