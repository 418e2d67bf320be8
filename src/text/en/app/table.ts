export const table = {
  outOfView: 'Out of view: {{hexes}}',
  raise: 'Open the papers over the map',
  lower: 'Back to the map',
};
