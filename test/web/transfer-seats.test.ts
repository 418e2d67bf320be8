import { expect, onTestFinished, test, vi } from 'vitest';
import { ownArmiesOf } from '../../src/battle/index.ts';
import { createText } from '../../src/text/index.ts';
import { otherWar } from '../support/other-war.ts';

test('the report of an import or an export names a seat by the armies of its own battle', async () => {
  const address = 'https://example.org/game/';
  vi.stubGlobal('location', new URL(address));
  onTestFinished(() => void vi.unstubAllGlobals());
  // These read the page's address as they load.
  const { exportSeats, importSeats } = await import('../../src/web/storage/everything/seats.ts');
  const { FileWriter } = await import('../../src/web/storage/everything/file.ts');
  const { holdSeat } = await import('../../src/web/storage/seats/held-seats.ts');

  const about = { battle: 'Any', scenario: 'QB1', opponent: 'Washington' };
  const seatIn = (digit: string, armies: unknown) =>
    ({ game: digit.repeat(32), token: digit.repeat(32), side: 'french', about, armies }) as const;
  const seats = [seatIn('1', ownArmiesOf(otherWar().armies)), seatIn('2', undefined), seatIn('3', 'damaged')];
  const names = ['Britanniques', 'Français', 'Français'].map((army) => `QB1 · ${army} · contre Washington`);
  const text = createText('fr');

  expect(importSeats(text, seats, 'https://example.org/other/').map(({ name }) => name)).toEqual(names);
  for (const seat of seats) holdSeat(seat, seat);
  expect(exportSeats(text, new FileWriter(address, {})).map(({ name }) => name)).toEqual(names);
});
