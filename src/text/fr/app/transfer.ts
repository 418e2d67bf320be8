import type { Translation } from '../../catalogue.ts';
import type { transfer as english } from '../../en/app/transfer.ts';

export const transfer: Translation<typeof english> = {
  title: 'Garder une copie de tout',
  what: 'Vos parties enregistrées, places en ligne, batailles, scans et réglages ne sont gardés que dans ce navigateur. Un seul fichier les réunit, à mettre à l’abri ou à importer dans un autre navigateur.',
  keys: 'Ce fichier contient les clés de vos places en ligne : qui le détient peut jouer pour vous.',
  export: 'Tout exporter',
  import: 'Tout importer',
  busy: 'En cours… Laissez cette page ouverte.',
  exported: 'Exporté dans {{file}} : {{things}}.',
  imported: 'Importé de {{file}} : {{things}}.',
  nothing: 'rien',
  same: 'Déjà ici, sans changement : {{things}}.',
  blocked:
    'Une partie du stockage de ce navigateur est illisible : il peut manquer des parties ou des batailles dans le fichier.',
  battleAdded: 'C’est maintenant l’une de vos batailles, avec ces remarques.',
  count: {
    game_one: '{{count}} partie enregistrée',
    game_other: '{{count}} parties enregistrées',
    seat_one: '{{count}} place en ligne',
    seat_other: '{{count}} places en ligne',
    battle_one: '{{count}} bataille',
    battle_other: '{{count}} batailles',
    scan_one: '{{count}} scan',
    scan_other: '{{count}} scans',
    setting_one: '{{count}} réglage',
    setting_other: '{{count}} réglages',
  },
  kind: {
    game: 'Partie :',
    seat: 'Place :',
    battle: 'Bataille :',
    scan: 'Scan :',
    setting: 'Réglage :',
  },
  setting: {
    language: 'langue',
    name: 'votre nom en ligne',
    battle: 'la bataille des nouvelles parties',
  },
  outcome: {
    furtherThere: 'Elle est plus avancée dans le fichier, et s’ajoute à celle d’ici.',
    diverged: 'Elle a été jouée différemment ici et là-bas : vous avez maintenant les deux.',
    copied: 'Elle diffère de celle d’ici, ou son scan diffère : elle s’ajoute en copie.',
    furtherHere: 'Non importée : la même partie est plus avancée ici.',
    keptOwn: 'Non importé : le choix fait ici est conservé.',
    otherKey: 'Non importée : ce navigateur a une autre clé pour cette place, et la garde.',
    otherAddress:
      'Non importée : elle appartient au serveur {{address}}. Importez-y le fichier, ou suivez ce lien.',
    damaged: 'Élément laissé de côté : il est endommagé.',
    newer: 'Élément laissé de côté : il vient d’une version plus récente du jeu.',
    unstored: 'Élément non importé : le stockage de ce navigateur est plein ou bloqué. Gardez le fichier.',
    forNow:
      'Ici jusqu’à la fermeture de la page seulement, car ce navigateur ne garde rien. Gardez le fichier.',
    noRoom:
      'Élément laissé de côté : un fichier contient {{megabytes}} Mo au plus, et celui-ci est plein. Il reste dans ce navigateur.',
  },
  openSeat: 'Ouvrir la place avec la clé du fichier',
  sameServer:
    'Si ce serveur est le même sous une autre adresse, les places valent ici aussi. Sinon, il apprendrait leurs clés.',
  adoptSeats: 'C’est le même serveur : importer les places',
  fault: {
    archiveTooLarge:
      'L’archive est trop grosse pour être ouverte ici. Décompressez-la, puis importez le fichier voulu.',
    archiveUnreadable:
      'L’archive est abîmée, a un mot de passe ou n’est pas un ZIP. Décompressez-la, puis importez le fichier qu’elle contient.',
    archiveForeign:
      'L’archive ne contient ni sauvegarde ni bataille. Si elle contient une autre archive, décompressez-la d’abord.',
    tooLarge: 'Il dépasse {{megabytes}} Mo ou {{items}} éléments d’une sorte, plus qu’aucun export complet.',
    truncated: 'Cet export complet est tronqué : il en manque la fin. Copiez-le ou exportez-le de nouveau.',
    damaged: 'Cet export complet est endommagé. Copiez-le ou exportez-le de nouveau.',
    newer:
      'Cet export complet vient d’une version plus récente du jeu. Mettez le jeu à jour pour l’importer.',
  },
};
