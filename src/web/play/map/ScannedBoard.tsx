import type { JSX } from 'preact';
import type { Battle } from '../../../battle/index.ts';
import { Board, type BoardProps } from '../../board/index.ts';
import { useScan } from '../../storage/battles/use-scan.ts';
import { ScanSwitch } from './ScanSwitch.tsx';

/** The board, over the owner's scan if the battle has one and it is switched on. */
export function ScannedBoard(props: BoardProps & { readonly battle: Battle }): JSX.Element {
  const scanning = useScan(props.battle.data.id, props.battle.grid);
  return (
    <Board
      {...props}
      scan={scanning.alignment.inPlay ? scanning.laid : null}
      tools={
        <>
          <ScanSwitch scanning={scanning} />
          {props.tools}
        </>
      }
    />
  );
}
