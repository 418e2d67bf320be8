export { Board, type BoardProps } from './Board.tsx';
export { CounterFace } from './pieces/CounterFace.tsx';
export type { ArrowScene, BoardGestures, CounterScene, HighlightScene, Scene } from './scene.ts';
