const RULE = '#rule-';

export function ruleAddressOf(id: string): string {
  return RULE + id;
}

/** The rule that the page's address names, as after a cross-reference is opened in a new tab. */
export function ruleInAddress(): string | undefined {
  return location.hash.startsWith(RULE) ? location.hash.slice(RULE.length) : undefined;
}
