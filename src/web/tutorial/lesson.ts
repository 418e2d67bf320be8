import * as z from 'zod';
import armies from '../../../battles/tutorial/armies.json' with { type: 'json' };
import heading from '../../../battles/tutorial/battle.json' with { type: 'json' };
import script from '../../../battles/tutorial/lesson.json' with { type: 'json' };
import map from '../../../battles/tutorial/map.json' with { type: 'json' };
import scenarios from '../../../battles/tutorial/scenarios.json' with { type: 'json' };
import units from '../../../battles/tutorial/units.json' with { type: 'json' };
import charts from '../../../battles/quatre-bras/charts.json' with { type: 'json' };
import {
  joinParts,
  readBattle,
  scenarioOf,
  type Battle,
  type Facing,
  type Hex,
  type Scenario,
  type Side,
  type Unit,
  type Wording,
} from '../../battle/index.ts';
import { actionSchema } from '../../record/forms/action.ts';
import { facing, codecsOf, side } from '../../record/forms/names.ts';
import type { Action } from '../../rules/index.ts';
import { rewordForTouch, type Instruction } from '../../text/index.ts';
import type { CounterScene } from '../board/scene.ts';

/** What the learner must do. `redo` changes the facing of the move just made. */
export type LessonTask =
  | { readonly gesture: 'undo' | 'end' }
  | {
      readonly gesture: 'act' | 'redo';
      readonly action: Action;
      /** The facings that the rest of the lesson works with; without a list, any. */
      readonly facings?: readonly Facing[];
    };

export interface LessonStep {
  readonly id: string;
  /** A term between asterisks is stressed. */
  readonly say: Instruction;
  /** What to click; only a step with a task has it. */
  readonly ask?: Instruction;
  readonly rule?: string;
  /** What the step speaks of, on the map. */
  readonly hexes: readonly Hex[];
  /** A counter to show beside the words. */
  readonly faces?: { readonly unit: Unit; readonly states: readonly CounterScene['state'][] };
  readonly task?: LessonTask;
  /** The enemy's actions, played once the task is done or, with no task, as the step opens. */
  readonly enemy: readonly Action[];
}

interface Chapter {
  readonly id: string;
  readonly title: Wording;
  readonly steps: readonly LessonStep[];
}

export interface Lesson {
  readonly battle: Battle;
  readonly scenario: Scenario;
  /** The learner's side. */
  readonly side: Side;
  /**
   * Gives the dice and draws that the lesson describes. After a change to the rules, `scripts/lesson-seed.ts`
   * finds a new one.
   */
  readonly seed: string;
  readonly chapters: readonly Chapter[];
}

function chaptersSchema(battle: Battle): z.ZodType<Chapter[]> {
  const names = codecsOf(battle);
  const action = actionSchema(names);
  const words = z.strictObject({ en: z.string(), fr: z.string() });
  const instruction = words.transform(({ en, fr }) => ({
    en,
    fr,
    touch: { en: rewordForTouch('en', en), fr: rewordForTouch('fr', fr) },
  }));
  const states = z.array(z.enum(['goodOrder', 'disordered', 'routed']));
  const step = z.strictObject({
    id: z.string(),
    say: instruction,
    ask: instruction.optional(),
    rule: z.string().optional(),
    hexes: names.hexes.default([]),
    faces: z.strictObject({ unit: names.unit, states }).optional(),
    task: z
      .discriminatedUnion('gesture', [
        z.strictObject({ gesture: z.enum(['undo', 'end']) }),
        z.strictObject({ gesture: z.enum(['act', 'redo']), action, facings: z.array(facing).optional() }),
      ])
      .optional(),
    enemy: z.array(action).default([]),
  });
  return z.array(z.strictObject({ id: z.string(), title: words, steps: z.array(step).min(1) }));
}

/** The lesson and its battle, which is fought on the standard charts. */
export function readLesson(): Lesson {
  const battle = readBattle(joinParts({ battle: heading, armies, units, map, charts, scenarios }));
  return {
    battle,
    scenario: scenarioOf(battle, script.scenario)!,
    side: side.parse(script.side),
    seed: script.seed,
    chapters: chaptersSchema(battle).parse(script.chapters),
  };
}
