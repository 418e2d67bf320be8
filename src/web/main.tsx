// First, since the other modules make their schemas as they load.
import './jitless.ts';
import { render } from 'preact';
import { standardBattle } from '../battle/index.ts';
import { App } from './App.tsx';
import { Library } from './storage/library.ts';
import './style/base.css';

const battle = standardBattle();
render(<App battle={battle} library={new Library(battle)} />, document.body);
