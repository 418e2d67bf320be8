// First, since the other modules make their schemas as they load.
import './kit/zod-without-eval.ts';
// Before the sheets that refine it.
import './kit/style/base.css';
import { render } from 'preact';
import { standardBattle } from '../battle/index.ts';
import { App } from './App.tsx';
import { GameStore } from './storage/games/game-store.ts';

const battle = standardBattle();
document.getElementById('unstarted')?.remove();
render(<App battle={battle} gameStore={new GameStore(battle)} />, document.body);
