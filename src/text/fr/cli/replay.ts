import type { Translation } from '../../catalogue.ts';
import type { replay as english } from '../../en/cli/replay.ts';

export const replay: Translation<typeof english> = {
  replay: {
    about: 'ouvre une sauvegarde et affiche son journal et son score',
    file: 'une sauvegarde',
    verify: 'rejoue ses actions et vérifie chaque dé et chaque tirage',
    underWay:
      '{{scenario}} est en cours, au tour {{turn}} : {{frenchArmy}} {{french}}, {{alliedArmy}} {{allied}}',
    branched: 'Les dés ont été renouvelés après l’action {{after}}.',
    restored:
      'Le serveur est revenu à une copie de secours après l’action {{after}}, avec de nouveaux dés. Empreinte de leur graine : {{hash}}',
    verified: 'Vérifié : ses {{actions}} actions redonnent la même partie.',
    promised:
      'vérifie, et contrôle que chaque dé découle de la graine dont l’empreinte fut montrée au départ ; à répéter pour chaque restauration du serveur',
    badHash: 'Il faut les 64 chiffres et lettres de l’empreinte d’une graine.',
    seedHash: 'Empreinte de sa graine : {{hash}}',
    otherSeed: 'Échec de la vérification : l’empreinte de sa graine est {{hash}}, et non celle indiquée.',
    freshDice:
      'Échec de la vérification : la partie a pris de nouveaux dés en route, que cette graine ne couvre pas.',
    unpledged:
      'Échec de la vérification : le serveur est revenu à une copie de secours après l’action {{after}}, et a pris une graine d’empreinte {{hash}}. Ajoutez l’empreinte que la partie a montrée alors, avec un autre --seed-hash.',
    strayHash: 'Échec de la vérification : aucune de ses graines n’a l’empreinte {{hash}}.',
    diverged: {
      refused: 'Échec de la vérification : les règles refusent l’action {{entry}}.',
      events:
        'Échec de la vérification : l’action {{entry}} ne donne pas les dés et les résultats enregistrés.',
      state: 'Échec de la vérification : les actions mènent à un autre état que celui enregistré.',
    },
  },
};
