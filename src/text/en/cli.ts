import { files } from './cli/files.ts';
import { lab } from './cli/lab.ts';

export const cli = {
  ...files,
  ...lab,
  about: 'An unofficial digital edition of Les Quatre Bras, by Laurent Gary',
  example: 'Example: {{command}}',
  json: 'print one JSON value',
  wholeNumber: 'A whole number from {{least}} to {{most}} is needed.',
  serve: {
    about: 'serve the app',
    port: 'the port; 0 takes any free one',
    host: 'the address to listen on',
    data: 'the folder for the server’s data; games at one screen stay in the browser',
    ready: 'Les Quatre Bras is at {{url}}',
    notBuilt: 'The app is not built. Run "npm run build" first.',
    portInUse: 'Port {{port}} is in use. Choose another with --port.',
    cannotListen: 'Cannot listen on {{host}}, port {{port}} ({{code}}).',
  },
  replay: {
    about: 'open a save and print its log and score',
    file: 'a save',
    verify: 'run its actions again and check every die and draw',
    underWay: '{{scenario}} is under way, on turn {{turn}}: French {{french}}, Allies {{allied}}',
    branched: 'Fresh dice were taken after action {{after}}.',
    verified: 'Verified: its {{actions}} actions give the same game again.',
    diverged: {
      refused: 'Verification failed: the rules refuse action {{entry}}.',
      events: 'Verification failed: action {{entry}} does not give the dice and results recorded.',
      state: 'Verification failed: the actions lead to another state than the one recorded.',
    },
  },
};
