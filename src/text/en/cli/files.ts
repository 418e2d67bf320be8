export const files = {
  file: {
    fault: '{{file}}: {{cause}}',
    missing: 'There is no such file.',
    folder: 'This is a folder, not a file.',
    unreadable: 'It cannot be read ({{code}}).',
    unwritable: 'It cannot be written ({{code}}).',
    notJson: 'It is not valid JSON.',
    tooLarge: 'It is over {{megabytes}} MB.',
  },
};
