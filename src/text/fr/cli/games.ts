import type { Translation } from '../../catalogue.ts';
import type { games as english } from '../../en/cli/games.ts';

export const games: Translation<typeof english> = {
  about: 'liste, exporte ou supprime des parties en ligne, ou redonne un lien, même si le serveur tourne',
  list: 'liste les parties, avec leurs joueurs, leur état et leur dernière action',
  export: 'écrit la sauvegarde d’une partie terminée',
  delete: 'supprime une partie pour de bon, après confirmation',
  relink: 'donne un nouveau lien à une place, et annule l’ancien',
  id: 'la partie, telle que « games list » la nomme',
  file: 'la sauvegarde à écrire ; à défaut, la sortie standard',
  yes: 'supprime sans demander confirmation',
  side: 'la place : french est le camp 1 de toute bataille, et allied le camp 2',
  url: 'l’adresse où les joueurs ouvrent le jeu ; à défaut, celle du serveur',
  badArgument: '{{second}} ne peut pas valoir « {{first}} ».',
  badId: 'Il faut les 32 chiffres et lettres que montre « quatre-bras games list ».',
  heading: {
    id: 'ID',
    changed: 'Dernière action',
    scenario: 'Scénario',
    turn: 'Tour',
    state: 'État',
    side: 'Camp {{number}}',
  },
  state: {
    invitation: 'Sans adversaire',
    offer: 'Revanche proposée',
    withdrawn: 'Retirée',
    damaged: 'Abîmée',
  },
  waiting: {
    french: 'Aux Français de jouer',
    allied: 'Aux Anglo-alliés de jouer',
    namedArmy: 'C’est {{army.to}} de jouer',
    both: 'Aux deux de jouer',
  },
  resigned: { french: 'Abandon français', allied: 'Abandon anglo-allié', namedArmy: 'Abandon {{army.of}}' },
  result: {
    french: 'Victoire française',
    allied: 'Victoire anglo-alliée',
    namedArmy: 'Victoire {{army.of}}',
    draw: 'Partie nulle',
  },
  count_one: '{{count}} partie',
  count_other: '{{count}} parties',
  exported: 'La partie est sauvegardée dans {{file}}',
  confirm: 'Supprimer cette partie et ses messages, pour les deux joueurs et pour de bon ? [o/N]',
  noTerminal:
    'Rien n’a été supprimé : il n’y a pas de terminal où demander confirmation. Pour supprimer cette partie, ajoutez --yes.',
  kept: 'Rien n’a été supprimé.',
  deleted: 'La partie est supprimée. Les copies de secours antérieures la contiennent encore.',
  relinked:
    'L’ancien lien de {{name}} ({{side}}) ne fonctionne plus, et les deux joueurs en sont avertis. Envoyez celui-ci à ce joueur seul :',
  token: 'Son jeton : {{token}}',
  ownAddress:
    'Avant le #, mettez l’adresse où vos joueurs ouvrent le jeu. Avec --url, ici ou pour « serve », le lien la contient déjà.',
  invitationStays: 'Une invitation déjà envoyée reste valable.',
  rematchStays: 'La revanche a ses propres liens, qui n’ont pas changé. Son ID est {{id}}.',
  refused: {
    unknownKey:
      'Il n’y a pas de partie {{id}} dans {{folder}}. « quatre-bras games list » montre celles qui s’y trouvent.',
    notFinished:
      'Cette partie n’est pas terminée, et sa sauvegarde livrerait les dés à venir et les ordres secrets des deux camps. Pour la conserver, utilisez « quatre-bras backup ».',
    noOpponent:
      'Personne n’occupe cette place : elle n’a pas de lien à remplacer. L’autre joueur peut inviter quelqu’un.',
    damaged: 'Cette partie est abîmée et illisible. Elle peut encore être supprimée.',
  },
};
