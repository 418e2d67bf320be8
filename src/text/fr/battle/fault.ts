import type { Translation } from '../../catalogue.ts';
import type { fault as english } from '../../en/battle/fault.ts';

export const fault: Translation<typeof english> = {
  tooLarge: 'Une bataille ne peut pas dépasser {{megabytes}} Mo.',
  missingFile: 'Ce fichier manque dans le dossier.',
  twoSources: 'Même partie de la bataille que {{other}}. N’en gardez qu’une version.',
  notABattle: 'Ce n’est pas une bataille.',
  isSave:
    'C’est une partie enregistrée, pas une bataille. Importez-la à l’accueil, ou donnez-la à replay ou à review.',
  isEverything: 'C’est un export complet, pas une bataille. Importez-le à l’accueil.',
  onlyPart: 'Ce n’est qu’une partie d’une bataille. Indiquez son dossier entier.',
  unknownTable: 'Un tableau se reconnaît au nom de son fichier, qui doit être l’un de ceux-ci : {{files}}.',
  newerVersion: 'Il vient d’une version plus récente du jeu. Mettez la vôtre à jour.',
  workbook:
    'Ce type de fichier n’est pas lu. Enregistrez-le comme classeur Excel, sous un nom qui finit par .xlsx, ou en CSV.',
  binary: 'Ce n’est pas un fichier texte.',
  notJson: 'Ce n’est pas du JSON valide. Cherchez une virgule, un guillemet ou un crochet manquant.',
  noHeader: 'Aucune ligne ne nomme les colonnes ({{columns}}).',
  missingColumn: 'Il manque la colonne « {{name}} ».',
  unknownColumn: 'Aucune colonne ne porte ce nom.',
  columnTwice: 'Deux colonnes correspondent à « {{name}} ». Renommez-en une ou supprimez-la.',
  extraCells:
    'Cette ligne a plus de cellules que l’en-tête. Un texte ou un nombre qui contient le séparateur se met entre guillemets.',
  openQuote: 'Un guillemet ouvert ici est mal refermé.',
  missingRow: 'Il manque à cette table la ligne « {{value}} ».',
  unknownRow: '« {{value}} » n’est pas une ligne de cette table.',
  unusedCell: '« {{value}} » n’a pas de sens pour cette ligne. Laissez la cellule vide.',
  tooManyRows: 'Ce tableau ne peut pas dépasser {{most}} lignes.',
  ambiguousNumber: '« {{value}} » peut valoir {{one}} ou {{other}}. Écrivez-le sans séparateur.',
  unusedTable:
    'Ce fichier n’a pas été lu. Un tableau se reconnaît au nom de son fichier, l’un de ceux-ci : {{files}}.',
  unusedFile:
    'Ce fichier n’a pas été lu : la bataille vient des autres. Pour l’utiliser, indiquez-le sans eux.',
  mixedEncoding:
    'Le fichier mêle deux encodages, et cette ligne n’est pas en UTF-8. Ressaisissez ses accents, puis enregistrez en UTF-8.',
  otherEncoding:
    'Les accents sont ici dans un encodage qui n’est pas lu, tel que Macintosh ou MS-DOS. Enregistrez en UTF-8.',
  unreadColumn:
    'Il manque la colonne « {{name}} ». En-têtes non lus : {{headings}}. Renommez celui qui lui correspond, ou ajoutez la colonne.',
  bracketedNumber: '« {{value}} » peut valoir {{one}} ou {{other}}. Écrivez-le sans parenthèses.',
  splitNumber:
    '« {{value}} » est coupé en deux, car la virgule sépare les cellules de ce fichier. Écrivez {{number}}, ou retirez « {{rest}} » de la cellule suivante.',
  labelRow:
    'Cette ligne ne contient que « {{value}} ». Complétez-la ou, si c’est un titre ou une note, commencez-la par « # » et une espace.',
  totalRow: 'La ligne « {{value}} » a été prise pour un total, et n’a pas été lue.',
  dateForName:
    '« {{value}} » ressemble à un nom qu’un tableur a changé en date. Ressaisissez-le précédé d’une apostrophe.',
  rowAboveHeader:
    '« {{value}} » est au-dessus de l’en-tête, et n’a pas été lu. Si c’est une ligne du tableau, placez-la dessous.',
  rowRemarked:
    '« {{value}} » n’a pas été lu, car sa ligne commence par « # ». Si c’est une ligne du tableau, retirez ce signe.',
  rowBeside:
    '« {{value}} » est à côté du tableau, et n’a pas été lu. Si c’est une ligne, placez-la sous les en-têtes du tableau.',
  rowInCell:
    '« {{value}} » est à l’intérieur d’une cellule, et n’a pas été lu comme une ligne. Cherchez un guillemet de trop.',
  misnamedFile:
    'Ce fichier n’a pas été lu. S’il contient vos modifications, enregistrez-le sous le nom {{name}}, avec les autres fichiers de la bataille.',
  workbookTooLarge:
    'Ce classeur est trop gros. Il peut compter {{megabytes}} Mo sur le disque, {{filledMegabytes}} Mo de cellules une fois décompressé, {{sheets}} feuilles et {{millions}} millions de cellules. Copiez les tableaux dans un nouveau classeur.',
  farCell:
    'La cellule {{cell}} est trop loin : une feuille peut compter {{rows}} lignes et {{columns}} colonnes. Videz-la.',
  lockedWorkbook:
    'Ce classeur est protégé par un mot de passe, ou il est à l’ancien format .xls. Enregistrez-le en .xlsx, sans mot de passe.',
  brokenWorkbook:
    'Ce n’est pas un classeur .xlsx, ou il est abîmé. Enregistrez-le de nouveau depuis votre tableur.',
  noTable:
    'Aucune feuille de ce classeur ne contient un tableau de la bataille. Un tableau se reconnaît à ses en-têtes : exportez un classeur pour les voir.',
  unusedSheet:
    'Cette feuille n’a pas été lue. Si c’est un tableau de la bataille, il lui faut ces en-têtes : {{columns}}.',
  hiddenSheet:
    'Cette feuille contient un tableau, mais elle est masquée et n’a pas été lue. Affichez-la pour l’utiliser, ou supprimez-la.',
  missingSheet: 'Il manque à ce classeur la feuille « {{name}} ».',
  twoSheets:
    'Même partie de la bataille que la feuille « {{sheet}} » du classeur {{other}}. N’en gardez qu’une version.',
  errorCell: 'La formule donne ici l’erreur {{value}}. Corrigez-la, ou saisissez la valeur.',
  uncomputedCell:
    'La formule {{value}} a été enregistrée sans son résultat. Ouvrez le classeur dans un tableur et enregistrez-le de nouveau.',
  dateCell:
    'Le tableur a pris ceci pour une date ou une heure ({{value}}). Mettez la cellule au format Texte, puis saisissez-la de nouveau.',
  numberForName:
    'Le tableur a enregistré ce nom comme le nombre {{value}}. Si vous aviez saisi autre chose, mettez la cellule au format Texte, puis saisissez-la de nouveau.',
  noSuchScenario: 'Aucun scénario n’a l’identifiant « {{value}} ».',
  archiveTooLarge: 'Une archive ne peut pas dépasser {{megabytes}} Mo, scan compris.',
  badColour: '« {{value}} » n’est pas une couleur. Écrivez-la sous la forme #1f4e9c.',
  missing: 'Il manque une valeur.',
  unknownField: 'Le champ « {{value}} » n’existe pas ici.',
  notNumber: '« {{value}} » n’est pas un nombre.',
  notCost: '« {{value}} » n’est ni un nombre ni « interdit ».',
  notWhole: '{{value}} n’est pas un nombre entier.',
  notHalf: '{{value}} n’est pas un multiple d’un demi-point.',
  tooSmall: '{{value}} est trop petit : le minimum est {{least}}.',
  notAbove: '{{value}} est trop petit : il faut plus de {{least}}.',
  tooBig: '{{value}} est trop grand : le maximum est {{most}}.',
  notBoolean: '« {{value}} » n’est ni oui ni non.',
  notText: '{{value}} devrait être un texte, entre guillemets.',
  notList: 'Il faut une liste, entre [ ].',
  notObject: 'Il faut des champs nommés, entre { }.',
  notOneOf: '« {{value}} » n’est pas l’un de ces choix : {{choices}}.',
  badId: '« {{value}} » n’est pas un identifiant : 64 lettres, chiffres ou tirets au plus.',
  badHex: '« {{value}} » n’est pas un numéro d’hex : deux chiffres pour la rangée, deux pour la colonne.',
  badLevel: '« {{value}} » n’est pas un niveau de 0 à 9.',
  tooLong: 'Ce texte ne peut pas dépasser {{most}} caractères.',
  tooFew: 'La liste est trop courte : il en faut au moins {{least}}.',
  tooMany: 'La liste est trop longue : il en faut {{most}} au plus.',
  twice: '« {{value}} » figure deux fois.',
  unknownCounter: 'Aucune unité ni aucun général n’a l’identifiant « {{value}} ».',
  unknownUnit: 'Aucune unité n’a l’identifiant « {{value}} ».',
  unknownFormation: 'Aucune formation n’a l’identifiant « {{value}} ».',
  unknownDivision: 'Aucune division n’a l’identifiant « {{value}} ».',
  unknownMarker: 'Aucun marqueur spécial n’a l’identifiant « {{value}} ».',
  unknownScenario: 'Aucun scénario n’a l’identifiant « {{value}} » : ce briefing ne sera jamais montré.',
  oneDispatch: 'Le tour {{value}} a déjà une dépêche.',
  unknownNationality: 'Aucune formation n’a la nationalité « {{value}} ».',
  notInDivision: '« {{value}} » n’est pas une formation de cette division.',
  offMap: '{{hex}} est hors de la carte, qui a {{rows}} rangées et {{columns}} colonnes.',
  brokenRoad: 'La route est coupée : {{from}} et {{to}} ne sont pas voisins.',
  notHexside: '{{from}} et {{to}} n’ont pas de côté commun.',
  needsRange: 'Il faut une portée à l’artillerie.',
  needsEngagement: 'Il faut une valeur d’engagement à l’infanterie et à la cavalerie.',
  oneCommander: 'Ce camp a déjà un général.',
  sameEdge: 'Les deux camps ont le même bord de carte.',
  mixedDivision: 'Il faut à une division des formations, toutes du même camp.',
  outOfOrder:
    'L’ordre n’est pas le bon : les rapports de forces vont du meilleur au pire ; les portées, les totaux et les tours vont croissant.',
  noCharge: 'La distance maximale d’une charge est inférieure à sa distance minimale.',
  endsEarly: 'Le scénario finit avant de commencer.',
  notOnEdge: 'L’hex d’entrée {{hex}} n’est pas sur un bord de la carte.',
  columnOffMap: 'La colonne {{column}} est hors de la carte.',
  bothSides: '{{hex}} contient des unités des deux camps.',
  kindNeeds: 'Un marqueur du genre « {{kind}} » demande une valeur ici.',
  salvoUnits: 'Une salve demande le nombre d’unités ennemies qu’elle peut désigner, de 1 à {{most}}.',
  hexsideTwice: 'Le côté entre {{from}} et {{to}} est à la fois un ruisseau et un ravin.',
  noRatios: 'La table des rapports de forces est vide.',
  ratioGap: 'Le modificateur passe de {{from}} à {{to}} : un rapport manque-t-il, ou est-il mal saisi ?',
  strongerDisordered: 'Cette valeur est plus forte en désordre ({{back}}) qu’en bon ordre ({{front}}).',
  impassableSetUp: 'Le pion {{id}} est placé en {{hex}} ({{terrain}}), un hex qui lui est interdit.',
  impassableEntry: 'Le pion {{id}} entre par {{hex}} ({{terrain}}), un hex qui lui est interdit.',
  costlyEntry:
    'Le pion {{id}} ne pourra jamais entrer : {{hex}} coûte {{cost}}, et son mouvement est de {{movement}}.',
  walledIn: 'Le pion {{id}} ne pourra jamais quitter {{hex}} : toutes les issues lui sont interdites.',
  overstacked: '{{units}} unités sont placées en {{hex}}, plus qu’un hex ne peut en contenir.',
  commanderAmongEnemies: 'Le général {{id}} est placé parmi des unités ennemies, en {{hex}}.',
  neverEnters:
    'Le pion {{id}} n’entre jamais sur la carte : aucun scénario ne le place ni ne le fait arriver.',
  leftOut: 'Le pion {{id}} n’est ni placé ni attendu en renfort, alors que sa formation est en jeu.',
  arrivesLate: 'Ces pions arrivent au tour {{turn}}, alors que le scénario finit au tour {{lastTurn}}.',
  noMarkers:
    'La formation {{id}} a des unités, mais aucun marqueur avant la fin : elles ne pourraient jamais agir.',
  unusedFormation: 'La formation {{id}} ne figure dans aucun scénario.',
  emptySide: '{{side.The}} {{side n’a|n’ont}} aucune unité dans ce scénario.',
  badEntryOrder:
    '{{second}} ne peut pas attendre {{first}} : il faut deux formations du même camp, qui ne s’attendent pas l’une l’autre.',
  unreachable:
    'L’objectif {{hex}} est inaccessible : {{side.the}} {{side n’a|n’ont}} aucune unité qui puisse y parvenir.',
  noRanges: 'La table des portées est vide : l’artillerie tire aussi bien de loin que de près.',
  unusedRange: 'Seule l’artillerie a une portée. Vérifiez le type de l’unité, ou laissez cette valeur vide.',
  unusedEngagement:
    'L’artillerie n’a pas de valeur d’engagement. Vérifiez le type de l’unité, ou laissez cette valeur vide.',
  nearNationality:
    '« {{value}} » compte comme une nationalité à part, pour l’empilement et les marqueurs spéciaux.',
  beforeMarkers:
    'La formation {{id}} est là dès le tour {{turn}}, mais n’a aucun marqueur pour agir avant le tour {{markerTurn}}.',
  idleTurns:
    'Le scénario commence au tour {{firstTurn}}, mais aucune formation ne peut agir avant le tour {{turn}}.',
  cannotShock:
    'Ces unités doivent attaquer, mais le marqueur ne leur permet ni choc ni charge dont elles soient capables.',
  nothingAllowed:
    'Ces unités ne peuvent pas bouger, et le marqueur ne leur permet rien d’autre dont elles soient capables.',
  nobodyActs:
    '{{side.The}} {{side n’a|n’ont}} aucune unité des armes, des nationalités et des formations de ce marqueur.',
  idleFormation: '« {{value}} » n’a aucune unité du camp, des armes et des nationalités de ce marqueur.',
  noProfile: 'Sans genre ni profil, ce marqueur active toute l’armée de son camp.',
  ofOtherKind:
    'Cette valeur vient du genre « {{otherKind}} » et ne compte pas : le marqueur se joue comme « {{kind}} ». Videz toutes les cellules ainsi signalées, ou bien le genre.',
  unusedInSalvo: 'Une salve n’active personne : cette valeur est sans effet. Laissez-la vide.',
  onlyForSalvo: 'Seule une salve a un modificateur. Laissez cette valeur vide.',
  more_one: 'Et au moins {{count}} de plus.',
  more_other: 'Et au moins {{count}} de plus.',
};
