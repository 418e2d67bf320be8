import { exchange } from './editor/files.ts';
import { making } from './editor/making.ts';
import { map } from './editor/map.ts';
import { profile } from './editor/profile.ts';
import { rules } from './editor/rules.ts';
import { tables } from './editor/tables.ts';

export const editor = {
  title: 'Battle editor',
  choice: {
    battle: 'Battle',
    standard: 'The standard battle',
    faulty: 'This battle has faults, and cannot be played yet.',
    mend: 'Mend them in the editor',
    pending: 'Something typed in the editor is not in this battle yet.',
    finish: 'Finish it in the editor',
  },
  myBattles: {
    title: 'My battles',
    subtitle: 'Match your printed game, or make another battle of the series',
    intro:
      'Trace the map from your own scan, type in the counters and the charts, or write a scenario. The standard battle stays as it is, and so does any game under way.',
    copyStandard: 'Correct a copy of the standard battle',
    copyName: '{{name}} (copy)',
    none: 'None yet. A battle is saved in this browser at every change.',
    damaged: 'A damaged battle',
    importHint:
      'A shared battle file, a workbook (.xlsx), a folder of tables, or its ZIP archive. Single tables, such as units.csv, are laid over a copy of the standard battle.',
    confirmDelete: 'Delete this battle?',
    deleteIt: 'Delete the battle',
    gamesStay: 'will be deleted with its scan. Its saved games can still be played.',
    notOpened: {
      missing: 'That battle is not saved in this browser.',
      unreadable:
        'That could not be done: the battle is damaged, or the browser’s storage is full or blocked.',
    },
  },
  storage: {
    status: { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' },
    failed:
      'This browser’s storage is full or blocked, so your changes are not being saved. Export the battle before closing the page.',
    unkept:
      'This browser has not agreed to keep your battles and scans, and may clear them. “Export everything”, on the home screen, makes a copy.',
    retry: 'Try again',
    scanFailed:
      'This browser’s storage is full or blocked, so the scan is not saved. It lasts until you leave the editor.',
    forked:
      'This battle was changed or deleted in another tab. Your work here goes on in a separate copy, and nothing is overwritten.',
  },
  page: {
    scan: 'Grid and scan',
    map: 'Map',
    armies: 'Armies',
    counters: 'Counters',
    command: 'Command',
    charts: 'Charts',
    rules: 'Rules',
    scenarios: 'Scenarios',
    changes: 'Changes',
    faults: 'Faults',
    steps: 'To do',
    files: 'Files',
  },
  step: { undo: 'Undo', redo: 'Redo' },
  play: 'Play {{scenario}}',
  show: 'Show',
  duplicate: 'Duplicate',
  remove: 'Remove {{name}}',
  more: 'And {{count}} more.',
  noSuchHex: '“{{typed}}” is no hex of this grid, which runs from 0101 to {{last}}.',
  crashed:
    'A fault in the app keeps this page from being shown. Your work is kept: undo the last change and open the page again, or export the battle from Files.',
  edited: 'edited',
  editedKey: 'changed from the standard battle',
  changes: {
    intro: 'All that sets this battle apart from the standard one.',
    none: 'Nothing yet: this battle plays exactly as the standard one.',
    another: 'This is no copy of the standard battle: its map, counters and scenarios are your own.',
    chartsOnly: 'Here is how its charts and rules depart from the series’.',
    seriesCharts: 'Its charts and rules are the series’, unchanged.',
  },
  faults: {
    none: 'Nothing keeps this battle from being played.',
    blocking: 'To mend before playing',
    warnings: 'Allowed, but worth a look',
  },
  news: {
    removed: 'Removed: {{name}}.',
    followed: 'Markers have followed, to these turns: {{markers}}.',
    mended: 'Done: {{mend}}. The fault was: {{fault}}',
    putBack: 'Put it back',
    takeBack: 'Take it back',
    dismiss: 'OK, hide this message',
  },
  pending: {
    title: 'Not in the battle yet. Finish or discard before playing.',
    text: '{{label}}: “{{text}}”. {{reason}}',
    row: '{{label}}. {{reason}}',
    notEntered: 'It was typed, but not entered.',
    discard: 'Discard',
  },
  quickFix: {
    restore: 'Restore {{name}} from the standard battle',
    rename: 'Replace it with {{id}}',
    leaveOut: 'Remove it from the scenarios',
    leaveAllOut: 'Remove all {{number}} unknown counters',
    dropEntry: 'Remove this mention',
    dropBriefing: 'Remove this briefing',
    dropDispatch: 'Remove this dispatch',
    dropUnused: 'Remove what has no effect',
    newId: 'Call this one {{id}}',
    markers: 'Bring the markers in with their units',
    sort: 'Sort the rows',
    fitMap: 'Fit the map to its grid',
    otherEdge: 'Give {{side.the}} the other edge',
    standardChart: 'Use the standard battle’s chart',
  },
  files: {
    name: 'Name',
    hour: 'Turn 1 starts at',
    exportFile: 'Export one file',
    exportFolder: 'Export a folder (ZIP)',
    import: 'Import',
    importHint:
      'What you import replaces that part of this battle: one table, several, or the whole. Undo takes it back.',
    importFiles: 'Import files',
    importFolder: 'Import a folder',
    read: 'Imported: {{files}}.',
    unused:
      '{{file}} was not read. A battle’s files are known by the names that the export gives them, and an archive is imported by itself.',
    refused: 'Nothing was imported.',
  },
  ...making,
  exchange,
  ...map,
  ...profile,
  ...rules,
  ...tables,
};
