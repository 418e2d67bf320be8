import type { MissionKind } from '../../../src/ai/subordinates/delegation.ts';
import { printSeating, type Seats, type Table } from '../../../src/table/index.ts';
import type { Screen } from './screen.ts';

export async function sitAt(screen: Screen, table: Table, seats: Seats): Promise<void> {
  await screen.import(printSeating({ table, seats }));
  if (await screen.has('.computer-speed select'))
    await screen.find('.computer-speed select').selectOption('skip');
}

/** Waits until the player is asked something, and any proposal for it has come. Gives the kind of decision. */
export async function nextPrompt(screen: Screen): Promise<string> {
  const asked = await screen.page.waitForFunction(() => {
    const decision = document.querySelector<HTMLElement>('.prompt')!.dataset.decision!;
    const isAsked = document.querySelector('.options') && !document.querySelector('[data-proposal=thinking]');
    return decision === 'over' || isAsked ? decision : null;
  });
  return (await asked.jsonValue())!;
}

export async function giveMission(screen: Screen, kind: MissionKind, hex: string) {
  await screen.click(`.mission-bar [data-mission=${kind}]`);
  await screen.click(`[data-hex="${hex}"], [data-at="${hex}"]`);
}

/** Each counter's hex, by its id. */
export function countersOn(screen: Screen): Promise<Record<string, string>> {
  return screen.page.evaluate(() =>
    Object.fromEntries(
      [...document.querySelectorAll<SVGElement>('[data-unit][data-at]')].map(({ dataset }) => [
        dataset.unit,
        dataset.at,
      ]),
    ),
  );
}
