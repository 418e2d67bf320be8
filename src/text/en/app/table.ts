export const table = {
  outOfView: '{{total}} out of view: {{hexes}}',
  raise: 'Open the papers over the map',
  lower: 'Back to the map',
};
