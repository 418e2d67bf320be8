export { Board, type BoardProps } from './Board.tsx';
export type { Drawable } from './drawable.ts';
export { focusOn, NO_FOCUS, type Focus, type Subject } from './focus.ts';
export { allHexes } from './geometry.ts';
export { CounterFace } from './pieces/CounterFace.tsx';
export type {
  ArrowScene,
  BoardHandlers,
  ChainScene,
  CounterScene,
  GhostScene,
  HighlightScene,
  MoveScene,
  RegionScene,
  Scene,
} from './scene.ts';
export { ZoomSteps } from './Zoom.tsx';
export { MarkSample } from './marks/Highlights.tsx';
