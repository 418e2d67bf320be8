// One entry point, so that these load as one chunk, and only once a game is open.
import './briefing.css';

export { BriefingDialog } from './BriefingDialog.tsx';
export { BriefingSheet } from './BriefingSheet.tsx';
export { Dispatches, DispatchFlash } from './Dispatches.tsx';
