export const exchange = {
  kinds: {
    file: 'The whole battle, to share or to keep. It never holds your scan.',
    workbook:
      'The whole battle for Excel or LibreOffice, with a sheet for each table, set-ups and arrivals included. It never holds your scan.',
    folder: 'A CSV file for each table, with the map and the scenarios as JSON.',
  },
  exportWorkbook: 'Export a workbook (XLSX)',
  exportFailed: 'The export failed. If you are offline, try again once you are connected.',
  withScan: 'Put my scan in the folder, with its alignment',
  scanIn: 'Whoever gets this folder gets your scan of the publisher’s map. Untick this before you share it.',
  scanOut: 'The folder will not hold your scan: once imported, the battle will have none.',
  dropHint: 'Workbooks (.xlsx) are read too. You can drop files or a folder anywhere in the editor.',
  drop: 'Drop to import',
  closedFolder: 'This browser would not open the dropped folder. Choose it with “Import a folder”.',
  reading: 'Reading…',
  scan: {
    came: 'The battle was imported with its scan.',
    none: 'These files hold no scan, so this battle has none. You can load one under “Grid and scan”.',
    stays: 'These files hold no scan. The one that this battle had stays.',
    notReplaced:
      'This battle has another scan, which stays. To take the imported one, remove yours under “Grid and scan”, and import again.',
    unread: '{{file}} was not read. To use this picture as the scan, load it under “Grid and scan”.',
  },
};
