// First, since the other modules make their schemas as they load.
import './jitless.ts';
// Before the sheets that refine it.
import './style/base.css';
import { render } from 'preact';
import { standardBattle } from '../battle/index.ts';
import { App } from './App.tsx';
import { Library } from './storage/library.ts';

const battle = standardBattle();
document.getElementById('unstarted')?.remove();
render(<App battle={battle} library={new Library(battle)} />, document.body);
