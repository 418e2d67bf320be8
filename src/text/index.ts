export type { ArmyName } from './army-name.ts';
export { describeCause, describeFault, describePart, describeSetting, describeWord } from './battle.ts';
export { createText } from './catalogues.ts';
export { describeDifference } from './differences.ts';
export { describeEvent, type LogLine } from './events.ts';
export { describeRefusal, describeSaveError } from './faults.ts';
export {
  describeArmy,
  describeFacing,
  describeHexes,
  describeHour,
  describeMarker,
  describeModifiers,
  describePlace,
  describeSide,
  describeUnits,
  listed,
  signed,
  trueMinus,
  wordingIn,
  type Instruction,
} from './names.ts';
export { describePlan } from './plans.ts';
export { describeProfile } from './profile.ts';
export { describePrompt, hasGroupToOrder } from './prompts.ts';
export { languageOf, LANGUAGES, loadText, type Language, type Text, type TextKey } from './text.ts';
export { rewordForTouch } from './touch.ts';
export { describeAction } from './actions.ts';
