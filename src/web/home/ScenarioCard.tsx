import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  hourOf,
  isDerived,
  shownStandingOf,
  storyOf,
  type Battle,
  type Scenario,
} from '../../battle/index.ts';
import type { Seats } from '../../table/index.ts';
import { wordingIn } from '../../text/index.ts';
import { useText } from '../kit/language.tsx';
import { describeLength, turnCountOf } from './length.ts';
import { Sketch } from './sketch/Sketch.tsx';

interface Props {
  readonly standard: Battle;
  readonly battle: Battle;
  readonly scenario: Scenario;
  readonly seats: Seats;
  readonly onStart: () => void;
}

/** An edited battle may claim anything, so only a scenario that is still the standard one's is printed or ours. */
function authorOf({ standard, battle, scenario }: Props): 'printed' | 'ours' | 'edited' | 'another' {
  if (!isDerived(standard.data, battle.data)) return 'another';
  const standing = shownStandingOf(standard.data, battle.data, `scenarios.${scenario.id}`);
  if (standing === 'printed') return standing;
  return standing !== 'edited' && standard.scenarios.some(({ id }) => id === scenario.id) ? 'ours' : 'edited';
}

export function ScenarioCard(props: Props): JSX.Element {
  const { battle, scenario, seats, onStart } = props;
  const text = useText();
  const { t } = text;
  const author = useMemo(() => authorOf(props), [battle, scenario]);
  const { name, firstTurn, lastTurn } = scenario.data;
  const story = storyOf(battle, scenario);
  const [from, to] = [firstTurn, lastTurn + 1].map((turn) => t('terms.hour', { hour: hourOf(battle, turn) }));
  return (
    <button class="scenario" data-scenario={scenario.id} onClick={onStart}>
      <Sketch battle={battle} scenario={scenario} />
      <span class="words">
        <strong>{wordingIn(text, name)}</strong>
        <span class="story">{story && wordingIn(text, story)}</span>
        <b class="length">{describeLength(text, scenario, seats)}</b>
        <small>{t('app.home.span', { from, to, count: turnCountOf(scenario) })}</small>
        <small data-author={author}>{t(`app.home.author.${author}`, { id: scenario.id })}</small>
      </span>
    </button>
  );
}
