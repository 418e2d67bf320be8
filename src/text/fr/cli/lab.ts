import type { Translation } from '../../catalogue.ts';
import type { lab as english } from '../../en/cli/lab.ts';

export const lab: Translation<typeof english> = {
  run: {
    seed: 'un texte quelconque ; la même graine donne les mêmes parties',
    workers: 'le nombre de fils d’exécution',
    games: 'le nombre de graines à jouer',
    progress: 'parties : {{done}} sur {{games}}',
    left: 'encore {{time}} environ',
    stopped: 'Série interrompue. Parties conservées : {{done}} sur {{games}}.',
    effort: 'la part de leurs évaluations laissée aux joueurs qui cherchent',
    badEffort: 'Il faut un nombre supérieur à 0 et au plus égal à 10.',
  },
  arena: {
    about: 'mesure un joueur automatique contre un autre, chaque graine jouée des deux côtés',
    player: 'le joueur mesuré',
    opponent: 'son adversaire',
    count: 'le nombre de paires de parties',
    scenario: 'le seul scénario à jouer ; par défaut, les scénarios imprimés, à tour de rôle',
    results: 'le fichier où s’ajoutent les résultats ; les parties qui y figurent ne sont pas rejouées',
    notResults: 'La ligne {{line}} n’est pas un résultat de l’arène.',
    pairs: '{{player}} contre {{opponent}} : paires gagnées {{won}}, nulles {{tied}}, perdues {{lost}}',
    share: 'Part des paires : {{value}} (intervalle à 95 % : de {{low}} à {{high}})',
    margin: 'Écart moyen d’une paire : {{value}} (intervalle à 95 % : de {{low}} à {{high}})',
  },
  setup: {
    scenario: 'le scénario',
    french: 'le joueur français',
    allied: 'le joueur anglo-allié',
    battle: 'le dossier ou le fichier JSON d’une bataille, à la place de la bataille standard',
    plan: 'ne met en jeu une réserve, une paire de marqueurs ou un marqueur spécial qu’à ces tours, ou jamais (« never ») ; peut être répété',
    badPlan:
      'Un plan s’écrit : l’identifiant d’un marqueur, « = », puis « never » ou des tours séparés par des virgules.',
    unknownScenario: 'Il n’y a pas de scénario « {{scenario}} ». Au choix : {{known}}.',
    unknownMarker:
      '{{scenario}} n’a ni réserve, ni division, ni marqueur spécial « {{id}} ». Au choix : {{known}}.',
    impossibleTurn:
      '{{scenario}} ne permet pas « {{id}} » au tour {{turn}} : il n’est pas disponible à ce tour, ses emplois sont épuisés, ou une autre paire y est prévue.',
  },
  simulate: {
    about: 'joue des parties entières entre joueurs automatiques',
    csv: 'écrit une ligne par partie dans ce fichier ou, à défaut, sur la sortie standard',
    report: 'écrit une page de résultats, de courbes et de cartes dans ce fichier HTML',
    save: 'écrit une sauvegarde par partie dans ce dossier',
    resume: 'relit les parties déjà présentes dans le dossier de --save, et ne joue que les autres',
    resumeAlone: '--resume a besoin du dossier des sauvegardes. Indiquez-le avec --save.',
    twoOutputs: '--json occupe la sortie standard. Donnez un fichier à --csv.',
    otherBattle:
      'Ce n’est pas une sauvegarde de la même bataille : ce fichier ne sera pas remplacé. Choisissez un autre dossier.',
    notSaved: 'Cette partie n’a pas pu être sauvegardée. {{cause}}',
    otherGame:
      'Ce n’est pas une partie terminée de la même bataille, du même scénario et de la même graine. Choisissez un autre dossier.',
    results:
      '{{scenario}} : victoires françaises {{french}}, nuls {{draw}}, victoires anglo-alliées {{allied}}',
    results_named:
      '{{scenario}} : victoires {{frenchArmy.of}} {{french}}, nuls {{draw}}, victoires {{alliedArmy.of}} {{allied}}',
    shares:
      'Avec les intervalles à 95 % : {{frenchArmy}} {{french}}, nuls {{draw}}, {{alliedArmy}} {{allied}}',
    points:
      'Points moyens : {{frenchArmy}} {{french}}, {{alliedArmy}} {{allied}} ; avance française {{lead}}',
    points_named:
      'Points moyens : {{frenchArmy}} {{french}}, {{alliedArmy}} {{allied}} ; avance {{frenchArmy.of}} {{lead}}',
    speed: '{{actions}} actions en {{seconds}} s',
  },
  compare: {
    about: 'joue une base et une variante sur les mêmes graines, et mesure la différence',
    scenario: 'le scénario de la variante',
    french: 'le joueur français de la variante',
    allied: 'le joueur anglo-allié de la variante',
    battle: 'la bataille de la variante',
    plan: 'un plan propre à la variante ; peut être répété',
    noVariant:
      'Dites ce que change la variante, avec --vs-battle, --vs-scenario, --vs-french, --vs-allied ou --vs-plan.',
    pairs: 'Graines jouées des deux façons : {{pairs}}',
    base: 'Base',
    variant: 'Variante',
    difference: 'Différence',
  },
};
