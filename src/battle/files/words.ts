import { fold } from '../spelling.ts';

const RATINGS = {
  strength: ['force', 'points de force', 'pf'],
  cohesion: ['moral'],
  engagement: [],
  movement: ['mouvement', 'mvt', 'points de mouvement', 'pm'],
};

const DISORDERED = ['disordered', 'désordre', 'en désordre', 'désorganisée', 'verso', 'au verso'];

/** How people write a heading or a choice, besides its own name. Case, accents and punctuation never count. */
const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  id: ['identifiant', 'identifier', 'code'],
  name: ['nom'],
  ...RATINGS,
  ...Object.fromEntries(
    Object.entries(RATINGS).map(([rating, words]) => [
      `disordered_${rating}`,
      [rating, ...words].flatMap((word) => DISORDERED.flatMap((face) => [word + face, face + word])),
    ]),
  ),
  range: ['portée', 'rayon'],
  men: ['hommes', 'effectif', 'effectifs'],
  guns: ['canons', 'pièces', 'artillerie', 'artillery'],
  grade: ['qualité'],
  count_basis: ['source de l’effectif', 'source effectif', 'base du décompte', 'base de l’effectif'],
  historical_name: ['nom historique'],
  side: ['camp'],
  nationality: ['nationalité', 'nation'],
  nationalities: ['nationalités', 'nations'],
  may_precede: ['peut précéder'],
  orders: ['ordres'],
  modifier: ['modificateur', 'modif', 'bonus'],
  kind: ['type', 'effet', 'genre'],
  units: ['unités'],
  acting_arms: ['armes activées'],
  acting_formations: ['formations activées'],
  status_first: ['statuts d’abord', 'statut d’abord'],
  movement_allowed: ['mouvement permis'],
  may_fire: ['peut tirer', 'tir permis'],
  may_shock: ['choc permis', 'peut attaquer'],
  may_charge: ['peut charger', 'charge permise'],
  most_strikers: ['combattants au plus'],
  must_shock: ['choc obligatoire', 'doit attaquer'],
  fires_salvo: ['tire une salve', 'fires a salvo'],
  hexside: ['côté d’hex', 'côté d’hexagone', 'côté'],
  commander: ['général'],
  fire: ['tir'],
  shock: ['choc'],
  blocks_sight: ['bloque la vue'],
  all_round: ['all-round front', 'front dans toutes les directions', 'front circulaire'],
  square: ['carré'],
  attack: ['attaque'],
  defence: ['defense'],
  from: ['à partir de', 'dès'],
  setting: ['réglage', 'paramètre'],
  value: ['valeur'],
  story: ['résumé'],
  advice: ['conseils'],
  dispatches: ['dépêches'],
  text: ['texte'],
  counter: ['pion', 'unit', 'unité', 'id'],
  counters: ['pions', 'units', 'unités'],
  turn: ['tour'],
  hex: ['hexagone', 'hexagon'],

  infantry: ['infanterie'],
  cavalry: ['cavalerie'],
  'light-cavalry': ['cavalerie légère'],
  'heavy-cavalry': ['cavalerie lourde'],
  'foot-artillery': ['artillerie à pied'],
  'horse-artillery': ['artillerie à cheval'],
  french: ['français', 'française', 'france'],
  allied: ['allies', 'allié', 'anglo-alliés', 'anglo-allié', 'anglo-allied'],
  assault: ['assaut'],
  salvo: ['salve'],
  usual: ['normal', 'habituel'],
  reduced: ['réduit'],
  'always-reduced': ['toujours réduit'],
  none: ['aucun'],
  clear: ['clair'],
  woods: ['bois'],
  farm: ['ferme'],
  hedge: ['haie'],
  pond: ['étang'],
  stream: ['ruisseau'],
  ravine: ['ravin'],
  slope: ['pente'],
  road: ['route'],
  track: ['chemin'],
  even: ['paires'],
  odd: ['impaires'],
  north: ['nord'],
  south: ['sud'],

  yes: ['oui', 'true', 'vrai', 'y', 'o', 'x', '1'],
  no: ['non', 'false', 'faux', 'n', '0'],
  barred: ['interdit', 'impassable', 'infranchissable', 'prohibited', 'x', 'null'],
};

/** What people call a table's sheet or its workbook, besides its own name. */
const TABLE_NAMES: Readonly<Record<string, readonly string[]>> = {
  units: ['unités', 'pions', 'counters'],
  formations: [],
  divisions: [],
  commanders: ['généraux', 'commandants'],
  markers: ['marqueurs', 'marqueurs spéciaux', 'special markers'],
  terrain: ['terrains'],
  hexsides: ['côtés d’hex', 'côtés d’hexagone'],
  ratios: ['rapports', 'rapports de force', 'strength ratios'],
  ranges: ['portées'],
  charts: ['tables', 'réglages', 'settings'],
  setup: ['placement', 'mise en place', 'déploiement'],
  arrivals: ['renforts', 'arrivées', 'reinforcements'],
};

export function tableNamed(word: string): string | undefined {
  const folded = fold(word.replace(/\.csv$/i, ''));
  return Object.keys(TABLE_NAMES).find((name) => [name, ...TABLE_NAMES[name]].map(fold).includes(folded));
}

/** Gives the name that a word stands for, among some names. */
export type Lexicon = (word: string) => string | undefined;

export function lexiconOf(names: readonly string[]): Lexicon {
  let lexicon: Map<string, string> | undefined;
  const compile = (): Map<string, string> => {
    const others = names.flatMap((name) =>
      (SPELLINGS[name] ?? []).map((word) => [fold(word), name] as const),
    );
    return new Map([...others, ...names.map((name) => [fold(name), name] as const)]);
  };
  return (word) => (names.includes(word) ? word : (lexicon ??= compile()).get(fold(word)));
}

export function spellingsOf(name: string): string[] {
  return [name, ...(SPELLINGS[name] ?? [])];
}
