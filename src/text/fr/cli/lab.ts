import type { Translation } from '../../catalogue.ts';
import type { lab as english } from '../../en/cli/lab.ts';

export const lab: Translation<typeof english> = {
  run: {
    seed: 'un texte quelconque ; la même graine donne les mêmes parties',
    workers: 'le nombre de fils d’exécution',
    progress: 'Parties jouées : {{done}} sur {{games}}',
    effort: 'la part de leurs évaluations laissée aux joueurs qui cherchent',
    badEffort: 'Il faut un nombre supérieur à 0 et au plus égal à 10.',
  },
  arena: {
    about: 'mesure un joueur automatique contre un autre, chaque graine jouée des deux côtés',
    player: 'le joueur mesuré',
    opponent: 'son adversaire',
    count: 'le nombre de paires de parties',
    results: 'le fichier où s’ajoutent les résultats ; les parties qui y figurent ne sont pas rejouées',
    notResults: 'La ligne {{line}} n’est pas un résultat de l’arène.',
    pairs: '{{player}} contre {{opponent}} : paires gagnées {{won}}, nulles {{tied}}, perdues {{lost}}',
    share: 'Part des paires : {{value}} (intervalle à 95 % : de {{low}} à {{high}})',
    margin: 'Écart moyen d’une paire : {{value}} (intervalle à 95 % : de {{low}} à {{high}})',
  },
  simulate: {
    about: 'joue des parties entières entre joueurs automatiques',
    scenario: 'le scénario',
    french: 'le joueur français',
    allied: 'le joueur anglo-allié',
    games: 'le nombre de parties',
    battle: 'le dossier ou le fichier JSON d’une bataille, à la place de la bataille standard',
    save: 'écrit une sauvegarde par partie dans ce dossier',
    unknownScenario: 'Il n’y a pas de scénario « {{scenario}} ». Au choix : {{known}}.',
    results:
      '{{scenario}} : victoires françaises {{french}}, nuls {{draw}}, victoires anglo-alliées {{allied}}',
    points: 'Points moyens : Français {{french}}, Anglo-alliés {{allied}}',
    speed: '{{actions}} actions en {{seconds}} s',
  },
};
