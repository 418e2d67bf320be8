export const table = {
  outOfView: '{{total}} out of view: {{hexes}}',
  raise: 'Open the panels over the map',
  lower: 'Back to the map',
};
