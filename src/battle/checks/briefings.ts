import shipped from '../../../battles/quatre-bras/briefings.json' with { type: 'json' };
import type { BattleData } from '../schema/battle.ts';
import type { Findings } from './findings.ts';
import { fieldIn, keysIn } from './located.ts';

/** Warns of a briefing whose id is no scenario's, which is usually a typing error. */
export function checkBriefings(findings: Findings, { scenarios, briefings = {} }: BattleData): void {
  const ids = fieldIn(scenarios, 'id', ['scenarios']);
  if (findings.isLost('scenarios') || ids.some(([, path]) => !findings.isSound(...path))) return;
  const known = new Set(ids.map(([id]) => id));
  for (const [value, path] of keysIn(briefings, ['briefings'])) {
    // A copy's owner may drop a standard scenario without ever opening the briefings.
    if (!known.has(value) && !Object.hasOwn(shipped.briefings, value))
      findings.report(path, 'unknownScenario', { value }, { severity: 'warning', among: [value, known] });
  }
}
