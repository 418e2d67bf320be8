import { briefingOf, type BattleData, type SideName, type Wording } from '../../../battle/index.ts';
import type { BriefingData, SideBriefing } from '../../../battle/schema/briefing.ts';
import { LANGUAGES, type Language } from '../../../text/index.ts';

/** Without its empty fields, so that what is emptied leaves no trace in the files. */
export function pruned<T extends object>(record: T): T | undefined {
  const entries = Object.entries(record).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as T) : undefined;
}

export function withBriefing(data: BattleData, id: string, briefing: BriefingData): BattleData {
  const kept = pruned(briefing);
  if (!kept && !data.briefings) return data;
  return { ...data, briefings: pruned({ ...data.briefings, [id]: kept! }) ?? {} };
}

export function withSideBriefing(briefing: BriefingData, side: SideName, change: SideBriefing): BriefingData {
  const { situation, advice } = { ...briefing[side], ...change };
  return { ...briefing, [side]: pruned({ situation, advice: advice?.length ? advice : undefined }) };
}

/** Drops the briefing of a deleted scenario, unless another scenario has the same id. */
export function withoutStrayBriefing(data: BattleData, id: string): BattleData {
  return data.scenarios.some((scenario) => scenario.id === id) ? data : withBriefing(data, id, {});
}

/** Moves the briefing of a renamed scenario, unless another scenario has the old id or the new. */
export function withBriefingMoved(data: BattleData, from: string, to: string): BattleData {
  const briefing = pruned(briefingOf(data, from));
  const isShared = data.scenarios.filter(({ id }) => id === from || id === to).length > 1;
  return isShared || !briefing ? data : withBriefing(withBriefing(data, from, {}), to, briefing);
}

export function withDispatch(data: BattleData, turn: number, text: Wording | undefined): BattleData {
  const others = (data.dispatches ?? []).filter((dispatch) => dispatch.turn !== turn);
  const dispatches = text === undefined ? others : [...others, { turn, text }];
  return { ...data, dispatches: dispatches.toSorted((a, b) => a.turn - b.turn) };
}

/** The text for each language's field. A text that is the same for every reader goes under the page's language. */
export function textsByLanguage(wording: Wording | undefined, page: Language): Record<Language, string> {
  return typeof wording === 'object' ? wording : { en: '', fr: '', [page]: wording ?? '' };
}

/** With one field filled, every reader gets that text. */
export function wordingFrom(fields: Record<Language, string>): Wording | undefined {
  const filled = LANGUAGES.map((language) => fields[language]).filter(Boolean);
  return filled.length === LANGUAGES.length ? fields : filled.at(0);
}
