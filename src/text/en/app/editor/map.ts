export const map = {
  map: {
    keys: 'The arrows move a cursor, and Enter uses the tool in hand on its hex. For a hexside or a road, press Enter on two neighbours in turn. Escape lets go.',
    hand: 'Move the map, name a place',
    rubOut: 'Rub out',
    layer: { terrain: 'Terrain', level: 'Level', hexside: 'Hexsides', road: 'Roads' },
    hint: {
      hand: 'Drag to move the map. Click a hex to name it, or choose something to paint.',
      terrain: 'Click a hex, or drag across several.',
      level: 'Click a hex, or drag across several. Hexes with no figure are at the usual level.',
      hexside: 'Click a hexside, or drag along several.',
      road: 'Drag from hex to hex, or click them one after the other.',
    },
    clear: {
      terrain: 'Clear all terrain',
      level: 'Flatten the whole map',
      hexside: 'Rub out every hexside',
      road: 'Rub out every road',
      places: 'Clear all place names',
    },
    all: {
      terrain: 'all terrain',
      level: 'every level',
      hexside: 'every stream and ravine',
      road: 'every road and track',
      places: 'every place name',
    },
    panning: 'The right button or two fingers move the map.',
    panning_touch: 'Two fingers move the map, and a pinch zooms.',
    placeName: 'Name of {{hex}}',
    view: 'View',
    look: { engraved: 'As in play', plan: 'Plan', scan: 'My scan' },
    tracing: 'Tracing over the scan',
    showChanges: 'Mark what I changed',
  },
  grid: {
    title: 'Grid',
    guessed: 'Ours is partly a guess, so set it first.',
    hint: 'A hex’s number is its row, from the north, then its column, from the east.',
    size: { rows: 'Rows', columns: 'Columns' },
    offset: 'Rows set half a hex to the west',
    parity: { even: 'Even: 02, 04…', odd: 'Odd: 01, 03…' },
    badSize: 'A whole number from 1 to {{most}} is needed.',
    lost_one: '{{count}} hex with something in it is now off the map, and was cleared. Undo brings it back.',
    lost_other:
      '{{count}} hexes with something in them are now off the map, and were cleared. Undo brings them back.',
    mended_one: '{{count}} stretch of road or stream was redrawn to suit this grid. Check it on the map.',
    mended_other:
      '{{count}} stretches of road or stream were redrawn to suit this grid. Check them on the map.',
  },
  scan: {
    title: 'My scan of the map',
    intro: 'Lay a scan or a photograph of your printed map under the grid, to trace it and to play on it.',
    choose: 'Choose a picture',
    private:
      'The picture stays in this browser, and only “Export everything” copies it. It is in no battle file or save, and is never sent to an opponent.',
    keys: 'The arrows move a sight, by small steps with Shift. Enter marks the hex whose number is given beside the picture.',
    clickOn: 'Click the centre of hex',
    whichHex: 'First type the number of the hex that you are about to click.',
    anchor: 'Known hex {{rank}}',
    verdict: {
      tooFew:
        'Two hexes far apart place a flat scan. A photograph needs four, and a fifth checks the grid. You may type any other number.',
      unchecked:
        'The grid follows these marks, but they cannot yet show whether one is a hex out. It takes five, well spread: mark another hex.',
      laid: 'The grid is laid. If it strays from the printed one, mark more hexes; to move a mark, give its number again.',
      otherOffset:
        'These hexes fit better with the other rows offset. Check their numbers; if they are right, change the offset above.',
      mirrored: 'These hexes make a mirror image: check their numbers. Columns are counted from the east.',
      astray: 'These hexes do not fit one grid: check their numbers, and which rows are offset.',
    },
    inPlay: 'Use it as the board in games',
    remove: 'Remove the scan',
    willGo: 'The picture and its marks will be removed from this browser.',
    removeIt: 'Remove them',
    withMarks: 'the scan and its marks',
    markOf: 'the mark of {{hex}}',
    marked: '{{hex}} has a mark already. Remove that one first.',
    refused: {
      tooLarge:
        '{{file}} is too large: a scan may have {{megabytes}} MB and {{megapixels}} million pixels at most.',
      notPicture: '{{file}} is not a picture that can be shown. Save it as JPEG, PNG or WebP.',
    },
  },
};
