export { branchRecord, turnStartOf } from './branch.ts';
export { MAX_SAVE_BYTES, SAVE_FAULTS, SaveError, type SaveFault } from './faults.ts';
export { type BareState, type Save, type SavedEntry, type SavedHeader, type SavedState } from './format.ts';
export type { NamedAction } from './forms/action.ts';
export type { NamedEvent } from './forms/event.ts';
export { FormError, formsOf } from './forms/forms.ts';
export type { NamedSituation } from './forms/situation.ts';
export { openSave, readEntry, readSave, readState } from './read.ts';
export {
  append,
  historyOf,
  keptOf,
  rewind,
  startRecord,
  type Branch,
  type Checkpoint,
  type Entry,
  type GameRecord,
} from './record.ts';
export { readSituation, writeSituation } from './situation.ts';
export { seedHashOf, verifyRecord } from './verify.ts';
export {
  printSave,
  withChecksum,
  writeBareState,
  writeEntry,
  writeHeader,
  writeLatestState,
  writeSave,
  writeState,
} from './write.ts';
export { resultOf, type Result } from './result.ts';
export { isEqual, isSameGame } from './equality.ts';
export { parseSave } from './parse.ts';
