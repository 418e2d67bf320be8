import type { Translation } from '../catalogue.ts';
import type { cli as english } from '../en/cli.ts';

export const cli: Translation<typeof english> = {
  about: 'Une édition numérique non officielle des Quatre Bras, de Laurent Gary',
  example: 'Exemple : {{command}}',
  json: 'affiche une seule valeur JSON',
  wholeNumber: 'Il faut un nombre entier de {{least}} à {{most}}.',
  file: {
    fault: '{{file}} : {{cause}}',
    missing: 'Ce fichier n’existe pas.',
    folder: 'C’est un dossier, pas un fichier.',
    unreadable: 'Lecture impossible ({{code}}).',
    unwritable: 'Écriture impossible ({{code}}).',
    notJson: 'Ce n’est pas du JSON valide.',
    tooLarge: 'Il dépasse {{megabytes}} Mo.',
  },
  serve: {
    about: 'sert l’application',
    port: 'le port ; 0 en prend un libre',
    host: 'l’adresse d’écoute',
    data: 'le dossier des données du serveur ; les parties sur un seul écran restent dans le navigateur',
    ready: 'Les Quatre Bras vous attend sur {{url}}',
    notBuilt: 'L’application n’est pas construite. Lancez d’abord « npm run build ».',
    portInUse: 'Le port {{port}} est déjà pris. Choisissez-en un autre avec --port.',
    cannotListen: 'Impossible d’écouter sur {{host}}, port {{port}} ({{code}}).',
  },
  replay: {
    about: 'ouvre une sauvegarde et affiche son journal et son score',
    file: 'une sauvegarde',
    verify: 'rejoue ses actions et vérifie chaque dé et chaque tirage',
    underWay: '{{scenario}} est en cours, au tour {{turn}} : Français {{french}}, Anglo-alliés {{allied}}',
    branched: 'Les dés ont été renouvelés après l’action {{after}}.',
    verified: 'Vérifié : ses {{actions}} actions redonnent la même partie.',
    diverged: {
      refused: 'Échec de la vérification : les règles refusent l’action {{entry}}.',
      events:
        'Échec de la vérification : l’action {{entry}} ne donne pas les dés et les résultats enregistrés.',
      state: 'Échec de la vérification : les actions mènent à un autre état que celui enregistré.',
    },
  },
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
