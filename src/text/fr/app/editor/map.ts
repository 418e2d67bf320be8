import type { Translation } from '../../../catalogue.ts';
import type { map as english } from '../../../en/app/editor/map.ts';

export const map: Translation<typeof english> = {
  map: {
    keys: 'Les flèches déplacent un curseur, et Entrée applique l’outil choisi à son hexagone. Pour un côté d’hexagone ou une route, appuyez sur Entrée dans deux hexagones voisins. Échap désélectionne.',
    hand: 'Déplacer la carte, nommer un lieu',
    rubOut: 'Gomme',
    layer: { terrain: 'Terrain', level: 'Niveau', hexside: 'Côtés d’hexagone', road: 'Routes' },
    hint: {
      hand: 'Faites glisser la carte. Cliquez sur un hexagone pour le nommer, ou choisissez quoi peindre.',
      terrain: 'Cliquez sur un hexagone, ou glissez sur plusieurs.',
      level:
        'Cliquez sur un hexagone, ou glissez sur plusieurs. Ceux qui n’ont pas de chiffre sont au niveau ordinaire.',
      hexside: 'Cliquez sur un côté d’hexagone, ou glissez le long de plusieurs.',
      road: 'Glissez d’hexagone en hexagone, ou cliquez-les l’un après l’autre.',
    },
    clear: {
      terrain: 'Effacer tous les terrains',
      level: 'Aplanir toute la carte',
      hexside: 'Effacer tous les cours d’eau',
      road: 'Effacer toutes les voies',
      places: 'Effacer tous les noms de lieux',
    },
    all: {
      terrain: 'tous les terrains',
      level: 'tous les niveaux',
      hexside: 'tous les ruisseaux et ravins',
      road: 'toutes les routes et tous les chemins',
      places: 'tous les noms de lieux',
    },
    panning: 'Le bouton droit ou deux doigts déplacent la carte.',
    panning_touch: 'Deux doigts déplacent la carte ; pincez pour zoomer.',
    placeName: 'Nom de {{hex}}',
    view: 'Affichage',
    look: { engraved: 'Comme en jeu', plan: 'Schéma', scan: 'Mon scan' },
    tracing: 'Calque sur le scan',
    showChanges: 'Marquer mes modifications',
  },
  grid: {
    title: 'Grille',
    guessed: 'La nôtre est en partie supposée : réglez-la d’abord.',
    hint: 'Le numéro d’un hexagone donne sa rangée, depuis le nord, puis sa colonne, depuis l’est.',
    size: { rows: 'Rangées', columns: 'Colonnes' },
    offset: 'Rangées décalées vers l’ouest',
    parity: { even: 'Paires : 02, 04…', odd: 'Impaires : 01, 03…' },
    badSize: 'Il faut un nombre entier de 1 à {{most}}.',
    lost_one: '{{count}} hexagone non vide est sorti de la carte et a été effacé. Annuler le rétablit.',
    lost_other:
      '{{count}} hexagones non vides sont sortis de la carte et ont été effacés. Annuler les rétablit.',
    mended_one:
      '{{count}} tronçon de route ou de cours d’eau a été retracé pour suivre cette grille. Vérifiez-le sur la carte.',
    mended_other:
      '{{count}} tronçons de route ou de cours d’eau ont été retracés pour suivre cette grille. Vérifiez-les sur la carte.',
  },
  scan: {
    title: 'Mon scan de la carte',
    intro:
      'Glissez sous la grille un scan ou une photo de votre carte imprimée, pour la décalquer et jouer dessus.',
    choose: 'Choisir une image',
    private:
      'L’image reste dans ce navigateur, et seul « Tout exporter » la copie. Elle ne figure dans aucun fichier de bataille ni aucune sauvegarde, et n’est jamais envoyée à un adversaire.',
    keys: 'Les flèches déplacent un viseur, à petits pas avec Maj. Entrée repère l’hexagone dont le numéro est indiqué à côté de l’image.',
    clickOn: 'Cliquez au centre de l’hexagone',
    whichHex: 'Saisissez d’abord le numéro de l’hexagone que vous allez repérer.',
    anchor: 'Repère {{rank}}',
    verdict: {
      tooFew:
        'Deux hexagones éloignés suffisent à caler un scan. Il en faut quatre pour une photo, et un cinquième vérifie la grille. Vous pouvez saisir tout autre numéro.',
      unchecked:
        'La grille suit ces repères, mais ils ne peuvent pas encore révéler une erreur d’un hexagone. Il en faut cinq, bien répartis : ajoutez-en un.',
      laid: 'La grille est calée. Si elle s’écarte de la grille imprimée, ajoutez des repères ; pour en déplacer un, redonnez son numéro.',
      otherOffset:
        'Ces repères s’accordent mieux avec l’autre décalage des rangées. Vérifiez leurs numéros et, s’ils sont justes, changez le décalage ci-dessus.',
      mirrored:
        'Ces repères donnent une image en miroir : vérifiez leurs numéros. Les colonnes se comptent depuis l’est.',
      astray:
        'Ces repères ne tiennent pas sur une même grille : vérifiez leurs numéros et le décalage des rangées.',
    },
    inPlay: 'En faire le plateau de jeu',
    remove: 'Retirer le scan',
    willGo: 'L’image et ses repères seront retirés de ce navigateur.',
    removeIt: 'Les retirer',
    withMarks: 'le scan et ses repères',
    markOf: 'le repère de {{hex}}',
    marked: '{{hex}} a déjà un repère. Retirez-le d’abord.',
    refused: {
      tooLarge:
        '{{file}} est trop grand : un scan est limité à {{megabytes}} Mo et {{megapixels}} millions de pixels.',
      notPicture: '{{file}} n’est pas une image affichable. Enregistrez-le en JPEG, PNG ou WebP.',
    },
  },
};
