// Imports run one way. docs/architecture.md says what each room is for.
const core = ['battle', 'rules', 'record', 'ai', 'text', 'table'];
const everyScreen = ['kit', 'board', 'storage', 'rulebook'];

/** Each room may use only those listed for it. */
const ROOMS = {
  src: {
    battle: [],
    rules: ['battle'],
    record: ['battle', 'rules'],
    ai: ['battle', 'rules'],
    text: ['battle', 'rules'],
    table: core,
    review: ['battle', 'rules', 'record', 'ai', 'text'],
    library: core,
    lab: core,
    server: core,
    web: [...core, 'review'],
    cli: [...core, 'review', 'lab', 'server'],
  },
  'src/web': {
    kit: [],
    board: ['kit'],
    storage: ['kit', 'board'],
    offline: ['kit'],
    rulebook: ['kit'],
    editor: everyScreen,
    play: everyScreen,
    tutorial: [...everyScreen, 'play'],
    debrief: [...everyScreen, 'play'],
    online: [...everyScreen, 'play', 'debrief', 'offline'],
    home: [...everyScreen, 'tutorial', 'online'],
  },
};

/** Each folder may use only those before it. The files beside them put them together. */
const LAYERS = {
  'src/web/storage': ['browser', 'games', 'battles', 'seats', 'everything'],
  'src/web/editor': [
    'edits',
    'common',
    'tables',
    'map',
    'scan',
    'profiles',
    'rules',
    'scenario',
    'faults',
    'files',
  ],
  'src/web/play': [
    'decisions',
    'warnings',
    'computer',
    'session',
    'map',
    'log',
    'sidebar',
    'reference',
    'report',
    'briefing',
    'standing-orders',
    'subordinates',
  ],
  'src/web/debrief': ['replay', 'review'],
  'src/web/online': ['connection', 'alerts', 'dice', 'missed', 'away', 'lobby'],
};

function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

function oneWay(parent, mayUse) {
  const within = (rooms) => `^${parent}/(${rooms.join('|')})/`;
  return [
    ...Object.entries(mayUse).map(([room, others]) =>
      forbid(
        `${room}-imports-one-way`,
        { path: within([room]) },
        { path: `^${parent}/`, pathNot: within([room, ...others]) },
      ),
    ),
    // So that a new folder cannot go without a rule.
    forbid(
      'room-is-not-listed',
      { path: `^${parent}/` },
      { path: `^${parent}/[^/]+/`, pathNot: within(Object.keys(mayUse)) },
    ),
  ];
}

export default {
  forbidden: [
    ...Object.entries(ROOMS).flatMap(([parent, rooms]) => oneWay(parent, rooms)),
    ...Object.entries(LAYERS).flatMap(([parent, layers]) =>
      oneWay(parent, Object.fromEntries(layers.map((layer, place) => [layer, layers.slice(0, place)]))),
    ),
    forbid(
      'board-knows-no-rule',
      { path: '^src/web/board/' },
      { path: '^src/(rules|record|ai|table|review)/' },
    ),
    forbid(
      'runs-in-a-page',
      { path: `^src/(${[...core, 'review', 'library', 'web'].join('|')})/` },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-cycles', { path: '^src/' }, { circular: true }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
