export const rulebook = {
  contents: 'Contents',
  preface: 'Preface',
  search: 'Search the rules',
  found_one: '{{count}} section matches.',
  found_other: '{{count}} sections match.',
  none: 'No rule matches “{{query}}”. Try fewer words, or the start of one.',
  legend: 'The standing of a rule',
  inPart: 'in part',
  rulings_one: '{{count}} ruling',
  rulings_other: '{{count}} rulings',
  backTo: 'Back to {{rule}}',
  backToSearch: 'Back to the search',
};
