// One entry, so that all of this is fetched together, and only once a game is open.
import './briefing.css';

export { BriefingDialog } from './BriefingDialog.tsx';
export { BriefingSheet } from './BriefingSheet.tsx';
export { Dispatches, Slip } from './Dispatches.tsx';
