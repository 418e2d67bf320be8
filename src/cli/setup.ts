import { InvalidArgumentError, Option } from 'commander';
import type { PlayerName, MarkerPlans } from '../ai/index.ts';
import { scenarioOf, standardBattle, type Battle, type Scenario } from '../battle/index.ts';
import { impossibleTurn, optionalMarkers, type Match } from '../lab/index.ts';
import type { Text } from '../text/index.ts';
import { readBattleAt } from './battle-folder.ts';
import { InputError } from './input.ts';
import { playerOption } from './options.ts';

/** What is played, as the flags give it. */
export interface SetupOptions {
  readonly battle?: string;
  readonly scenario?: string;
  readonly french: PlayerName;
  readonly allied: PlayerName;
  readonly plan?: MarkerPlans;
  readonly effort: number;
}

export interface Setup {
  readonly battle: Battle;
  readonly scenario: Scenario;
  readonly match: Match;
}

export function planOption({ t }: Text, flag: string, description: string): Option {
  return new Option(`--${flag} <ID=TURNS>`, description).argParser(
    (value, plans?: MarkerPlans): MarkerPlans => {
      const [, id, turns] = /^([^=]+)=(never|\d{1,3}(?:,\d{1,3})*)$/.exec(value) ?? [];
      if (id === undefined) throw new InvalidArgumentError(t('cli.setup.badPlan'));
      return { ...plans, [id]: turns === 'never' ? [] : turns.split(',').map(Number) };
    },
  );
}

export function setupOptions(text: Text, player: PlayerName): Option[] {
  const { t } = text;
  return [
    new Option('--scenario <ID>', t('cli.setup.scenario')),
    playerOption('french', t('cli.setup.french')).default(player),
    playerOption('allied', t('cli.setup.allied')).default(player),
    new Option('--battle <PATH>', t('cli.setup.battle')),
    planOption(text, 'plan', t('cli.setup.plan')),
  ];
}

function checkPlans({ t }: Text, battle: Battle, scenario: Scenario, plans: MarkerPlans): void {
  const known = optionalMarkers(battle, scenario).map((marker) => battle.markers[marker].id);
  for (const id of Object.keys(plans)) {
    const values = { id, scenario: scenario.id };
    if (!known.includes(id))
      throw new InputError(t('cli.setup.unknownMarker', { ...values, known: known.join(', ') }));
    const turn = impossibleTurn(battle, scenario, plans, id);
    if (turn !== undefined) throw new InputError(t('cli.setup.impossibleTurn', { ...values, turn }));
  }
}

export function scenarioNamed({ t }: Text, battle: Battle, id: string): Scenario {
  const scenario = scenarioOf(battle, id);
  if (scenario) return scenario;
  const known = battle.scenarios.map((each) => each.id).join(', ');
  throw new InputError(t('cli.setup.unknownScenario', { scenario: id, known }));
}

export async function readSetup(text: Text, options: SetupOptions): Promise<Setup> {
  const { french, allied, effort, plan: plans = {} } = options;
  const battle = options.battle === undefined ? standardBattle() : await readBattleAt(text, options.battle);
  const scenario = scenarioNamed(text, battle, options.scenario ?? battle.scenarios[0].id);
  checkPlans(text, battle, scenario, plans);
  return { battle, scenario, match: { scenario: scenario.id, french, allied, effort, plans } };
}
