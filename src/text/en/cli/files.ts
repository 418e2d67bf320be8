export const files = {
  file: {
    fault: '{{file}}: {{cause}}',
    missing: 'There is no such file.',
    folder: 'This is a folder, not a file.',
    unreadable: 'It cannot be read ({{code}}).',
    unwritable: 'It cannot be written ({{code}}).',
    isInput: 'Writing here would replace {{input}}, which this command reads. Choose another place.',
    isOutput: 'This command already writes that file, as {{output}}. Give each output its own.',
    isSave: 'This is a saved game, and it is not replaced. Choose another name.',
  },
  battle: {
    about: 'export, check and share a battle’s files',
    export: 'write a battle as files to edit',
    check: 'check a battle and print what was read',
    pack: 'write a battle as one file to share',
    folder: 'the folder to write to, or a workbook’s name ending in .xlsx',
    workbook: 'write one workbook (.xlsx) in the folder, in place of the CSV and JSON files',
    otherForm:
      'This file holds the battle too, and only one of the two could be read. Nothing was written: choose another folder.',
    path: 'a battle’s folder, its workbook (.xlsx) or its shareable file',
    file: 'the file to write',
    other: 'a folder, a workbook or a shareable file, in place of the standard battle',
    spreadsheet: 'the language of your spreadsheet: fr gives semicolons and decimal commas',
    force: 'replace files that differ',
    differs: 'This file exists, with other contents.',
    notReplaced: 'Nothing was written. Choose another place, or add --force to replace what is there.',
    exported: '{{name}} is in {{folder}}. After editing, run: quatre-bras battle check {{folder}}',
    packed: '{{name}} is in {{file}}.',
    warning: 'Warning: {{fault}}',
    summary:
      '{{name}} can be played. Map: {{rows}} rows, {{columns}} columns. Units: {{units}}. Formations: {{formations}}. Scenarios: {{scenarios}}.',
    edition: {
      first: 'It follows the first edition of the series rules.',
      second: 'It follows the second edition of the series rules.',
      mixed:
        'Its options of the series rules: {{first}} from the first edition, {{second}} from the second, {{own}} with its own figures.',
    },
    standard: 'It is the standard battle.',
    unrelated:
      'It has too little in common with the standard battle to be compared with it, but for its charts.',
    differences: 'It differs from the standard battle:',
  },
};
