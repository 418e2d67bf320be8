export const offline = {
  newVersion: 'A new version is ready.',
  kept: 'Updating reloads the page. Saved games are kept, but not orders still unsealed.',
  update: 'Update',
  later: 'Later',
};
