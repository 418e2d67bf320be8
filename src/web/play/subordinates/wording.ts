import type { Delegation, GivenMission } from '../../../ai/subordinates/delegation.ts';
import type { SubordinateReport } from '../../../ai/subordinates/reports.ts';
import type { Battle, Marker } from '../../../battle/index.ts';
import { describeHexes, describePlace, listed, type Text } from '../../../text/index.ts';

export function describeFormations(text: Text, battle: Battle, formations: readonly Marker[]): string {
  return listed(
    text,
    formations.map((formation) => battle.formations[formation].name),
  );
}

export function describeMission(
  text: Text,
  battle: Battle,
  { kind, hex }: Pick<GivenMission, 'kind' | 'hex'>,
): string {
  return text.t(`app.subordinates.mission.${kind}`, { hex: describePlace(text, battle, hex) });
}

export function describeDelegation(text: Text, battle: Battle, delegation: Delegation | undefined): string {
  if (!delegation) return text.t('app.subordinates.byHand');
  return delegation.mission
    ? describeMission(text, battle, delegation.mission)
    : text.t('app.subordinates.ownJudgement');
}

export function describeReport(
  text: Text,
  battle: Battle,
  mission: GivenMission,
  report: SubordinateReport,
): string {
  const key = `app.subordinates.report.${report.kind}` as const;
  if (report.kind === 'losses') return text.t(key, { count: report.count });
  if (report.kind !== 'enemy') return text.t(key, { hex: describePlace(text, battle, mission.hex) });
  return text.t(key, {
    names: describeFormations(text, battle, report.formations),
    hexes: describeHexes(text, battle, report.hexes.slice(0, 3)),
  });
}
