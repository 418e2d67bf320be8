import type { Translation } from '../../catalogue.ts';
import type { files as english } from '../../en/cli/files.ts';

export const files: Translation<typeof english> = {
  file: {
    fault: '{{file}} : {{cause}}',
    missing: 'Ce fichier n’existe pas.',
    folder: 'C’est un dossier, pas un fichier.',
    unreadable: 'Lecture impossible ({{code}}).',
    unwritable: 'Écriture impossible ({{code}}).',
    isInput: 'Écrire ici remplacerait {{input}}, que cette commande lit. Choisissez un autre emplacement.',
    isOutput: 'Cette commande écrit déjà ce fichier, sous le nom {{output}}. Donnez à chaque sortie le sien.',
    isSave: 'C’est une partie sauvegardée, qui ne sera pas remplacée. Choisissez un autre nom.',
  },
  battle: {
    about: 'exporter, vérifier et partager les fichiers d’une bataille',
    export: 'écrire une bataille sous forme de fichiers à modifier',
    check: 'vérifier une bataille et afficher ce qui a été lu',
    pack: 'réunir une bataille en un seul fichier à partager',
    folder: 'le dossier où écrire, ou le nom d’un classeur en .xlsx',
    workbook: 'écrire dans le dossier un seul classeur (.xlsx), au lieu des fichiers CSV et JSON',
    otherForm:
      'Ce fichier contient lui aussi la bataille, et un seul des deux pourrait être lu. Rien n’a été écrit : choisissez un autre dossier.',
    path: 'le dossier d’une bataille, son classeur (.xlsx) ou son fichier à partager',
    file: 'le fichier à écrire',
    other: 'un dossier, un classeur ou un fichier à partager, au lieu de la bataille standard',
    spreadsheet: 'la langue de votre tableur : fr donne des points-virgules et des virgules décimales',
    force: 'remplacer les fichiers qui diffèrent',
    differs: 'Ce fichier existe déjà, avec un autre contenu.',
    notReplaced:
      'Rien n’a été écrit. Choisissez un autre emplacement, ou ajoutez --force pour remplacer l’existant.',
    exported:
      'La bataille « {{name}} » est dans {{folder}}. Après vos modifications, lancez : quatre-bras battle check {{folder}}',
    packed: 'La bataille « {{name}} » est dans {{file}}.',
    warning: 'Avertissement : {{fault}}',
    summary:
      'La bataille « {{name}} » est jouable. Carte : {{rows}} rangées, {{columns}} colonnes. Unités : {{units}}. Formations : {{formations}}. Scénarios : {{scenarios}}.',
    edition: {
      first: 'Elle suit la première édition des règles de la série.',
      second: 'Elle suit la deuxième édition des règles de la série.',
      mixed:
        'Ses options des règles de la série : {{first}} de la première édition, {{second}} de la deuxième, {{own}} avec ses propres valeurs.',
    },
    standard: 'C’est la bataille standard.',
    unrelated:
      'Elle a trop peu en commun avec la bataille standard pour lui être comparée, hormis ses tables.',
    differences: 'Elle diffère de la bataille standard :',
  },
};
