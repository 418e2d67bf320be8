import type { Translation } from '../../catalogue.ts';
import type { online as english } from '../../en/app/online.ts';

export const online: Translation<typeof english> = {
  title: 'Partie en ligne',
  menu: 'Partie',
  lobby: 'Jouer en ligne avec un ami',
  about: 'En direct ou par correspondance, sans compte : vous recevez un lien à envoyer.',
  aboutEdited:
    'La partie se jouera sur votre bataille « {{battle}} ». Votre ami verra ce qui diffère avant de prendre place.',
  name: 'Votre nom',
  side: 'Votre camp',
  scenario: 'Scénario',
  turns_one: '{{count}} tour',
  turns_other: '{{count}} tours',
  aids: {
    choose: 'Aides permises aux deux joueurs',
    name: { warnings: 'Avertissements', subordinates: 'Subordonnés' },
    about: {
      warnings: 'L’écran signale les dangers et les oublis graves.',
      subordinates: 'L’ordinateur déplace les formations à qui vous donnez une mission.',
    },
    allowed: '{{aid}} : permis aux deux joueurs.',
    barred: '{{aid}} : exclus de cette partie.',
  },
  create: 'Créer la partie',
  haveLink: 'J’ai un lien',
  pasteLink: 'Collez une invitation, le lien d’une place ou celui des spectateurs',

  myGames: 'Mes parties en ligne',
  against: 'contre {{name}}',
  playing: { french: 'Vous jouez les Français', allied: 'Vous jouez les Anglo-alliés' },
  unread_one: '{{count}} nouveau message',
  unread_other: '{{count}} nouveaux messages',
  forget: 'Oublier',
  confirmForget: 'Oublier cette partie ici ?',
  forgetWarning: 'La partie reste sur le serveur, mais seul le lien de votre place y ramène.',

  invites: {
    french: '{{name}} vous invite à commander les Français',
    allied: '{{name}} vous invite à commander les Anglo-alliés',
  },
  standardBattle: 'C’est la bataille standard, sans modification.',
  editedBattle_one: 'Ce n’est pas la bataille standard : {{count}} différence.',
  editedBattle_other: 'Ce n’est pas la bataille standard : {{count}} différences.',
  ownInvitation:
    'C’est votre propre invitation. Si vous prenez aussi cette place, votre ami ne le pourra plus.',
  sitDown: 'Prendre place',

  invitationLink: 'Envoyez ce lien à votre adversaire. Il ne sert qu’une fois.',
  loopback:
    'Cette adresse ne vaut que sur cet ordinateur. Pour un ami ailleurs, lancez le serveur avec --host 0.0.0.0 et ouvrez-le par l’adresse réseau de l’ordinateur.',
  watchLink: 'Pour les spectateurs, qui ne voient que ce qui est public',
  seatLink: 'Votre place, pour un autre appareil. Quiconque a ce lien joue en votre nom.',
  keepLink: 'Gardez ce lien pour vous : il ramène à votre place, depuis tout appareil.',
  copy: 'Copier',
  copied: 'Copié',

  connecting: 'Connexion…',
  dropped: 'Pas de connexion au serveur. Nouvel essai en cours…',
  willSend: 'Votre action partira dès que la connexion sera rétablie.',
  ordersUnsent: 'Pas de connexion au serveur : les changements ne vaudront qu’une fois celle-ci rétablie.',
  unreachable: 'Le serveur est injoignable. Réessayez dans un instant.',
  unreadable:
    'Cette page ne peut pas lire la partie. Rechargez-la et acceptez toute mise à jour ; la partie est à l’abri sur le serveur.',
  badLink: 'Ce lien est incomplet. Copiez-le en entier, ou redemandez-le.',
  notStored:
    'Le stockage de ce navigateur est plein ou bloqué. Ajoutez cette page à vos favoris : son adresse est la seule clé de votre place.',

  unsent: {
    play: 'Non joué : {{action}}',
    action: 'Votre dernière action.',
    endActivation: 'Terminer l’activation.',
    undo: 'Annuler.',
    say: 'Non envoyé : « {{text}} ».',
    change: 'Consigne non modifiée pour {{holders}}. {{reaction}} : {{answer}}.',
    orders: 'Vos consignes n’ont pas été modifiées.',
    more: '{{named}} (et {{more}} de plus)',
    short: 'Un de vos envois n’a pas abouti',
  },
  restored: {
    title: 'Cette partie est revenue au tour {{turn}}.',
    about:
      'Le {{date}}, le serveur est reparti d’une copie de ses parties, telle qu’une copie de secours. Les actions, consignes et messages plus récents que cette copie sont perdus. Les dés sont neufs ; empreinte de leur graine :',
    short: 'Revenue à une copie de secours',
    seedHash: 'Empreinte de la nouvelle graine, depuis le retour au tour {{turn}} ({{date}}) :',
  },
  lost: {
    game: 'Partie {{id}}',
    gone: 'Le serveur ne connaît plus cette place. Il est peut-être revenu à une copie de secours plus ancienne qu’elle : voyez son hébergeur, ou créez une nouvelle partie.',
    free: 'Le serveur est revenu à une copie de secours antérieure à votre arrivée. La place est de nouveau libre.',
    taken:
      'Le serveur est revenu à une copie de secours antérieure à votre arrivée, et la place a été reprise depuis. Si c’est par vous, ouvrez-la par son nouveau lien.',
    rejoin: 'Reprendre la place',
    forgetWarning: 'Si l’hébergeur rétablissait la partie, seul le lien de votre place y ramènerait.',
  },

  yourTurn: 'À vous de jouer',
  yourTurnElsewhere: 'À vous dans une autre partie',
  waiting: 'On attend {{names}}',
  waitingForSeat: 'On attend qu’un adversaire prenne place',
  freeSeat: 'Place libre',
  present: 'en ligne',
  absent: 'hors ligne',
  watching: 'Vous êtes spectateur',
  missed: 'Depuis votre dernière visite',
  gains: 'Points : {{gains}}',
  caughtUp: 'Vu',
  notification: 'Votre partie contre {{name}} vous attend.',
  notifications: {
    ask: 'Me prévenir quand c’est à moi',
    granted: 'Une notification annonce votre tour tant qu’un onglet est ouvert.',
    denied:
      'Ce navigateur bloque ici les notifications. Le titre de l’onglet dit tout de même quand c’est à vous.',
    none: 'Ce navigateur n’a pas de notifications ici. Le titre de l’onglet dit quand c’est à vous.',
  },

  chat: 'Messages',
  noChat: 'Les spectateurs ne voient pas ces messages.',
  message: 'Votre message',
  send: 'Envoyer',
  sending: 'Envoi…',

  seedHash: 'Empreinte de la graine des dés :',
  seed: 'Graine :',
  seedLater: 'La graine est révélée à la fin, pour que chaque dé puisse être vérifié.',
  seedKept:
    'La graine correspond à l’empreinte. « quatre-bras replay --verify » vérifie chaque dé et chaque tirage de la sauvegarde.',
  seedsKept:
    'Chaque graine correspond à son empreinte. « quatre-bras replay --verify » vérifie chaque dé et chaque tirage de la sauvegarde.',
  seedBroken:
    'La graine ne correspond pas à l’empreinte montrée au départ : les dés de cette partie ne sont pas fiables.',

  resign: 'Abandonner',
  resignWarning: 'Votre adversaire gagne, et c’est irréversible.',
  resignForGood: 'Abandonner pour de bon',
  playOn: 'Continuer',
  download: 'Télécharger la sauvegarde',
  review: 'Analyser la partie',
  rematch: { offer: 'Revanche, camps inversés', accept: 'Accepter la revanche', open: 'Aller à la revanche' },
  rematchOffered: '{{name}} propose une revanche',

  fault: {
    malformed: 'Le serveur ne peut pas lire cette requête ({{detail}}).',
    badBattle: 'Le serveur ne peut pas jouer cette bataille ({{detail}}). L’éditeur en liste les défauts.',
    foreignOrigin: 'Ce serveur n’accepte de connexions que de ses propres pages.',
    spectator: 'Un spectateur ne peut pas faire cela.',
    unknownKey: 'Ce serveur ne connaît pas cette partie. Vérifiez que le lien est entier.',
    relinked:
      'L’hébergeur a donné un nouveau lien à cette place, et celui-ci ne l’ouvre plus. Demandez-lui le nouveau.',
    deleted: 'L’hébergeur a supprimé cette partie.',
    notAgreed: 'Les subordonnés ne sont pas permis dans cette partie.',
    unknownService:
      'Ce serveur n’envoie pas d’alertes par le service de notification de ce navigateur ({{detail}}). Son hébergeur peut l’autoriser.',
    notSubscribed: 'Cet appareil n’a pas demandé d’alertes à ce serveur.',
    unknownRoute: 'Cette adresse n’existe pas sur ce serveur.',
    timedOut: 'La connexion n’a désigné aucune partie en {{detail}} secondes.',
    illegal: 'Les règles refusent cette action.',
    stale: 'La partie avait avancé : cette action n’a pas été jouée. Regardez de nouveau.',
    wentBack: 'La partie est depuis revenue à une copie de secours.',
    invitationUsed:
      'Cette invitation a déjà servi. Si la place est la vôtre, ouvrez-la depuis le navigateur qui l’a prise, ou par le lien de votre place.',
    notFinished: 'La partie n’est pas encore terminée.',
    finished: 'Cette partie est terminée.',
    noOpponent: 'Personne n’a pris l’autre place.',
    withdrawn: 'Cette revanche n’est plus proposée.',
    seatTaken: 'Votre adversaire a pris place : il est trop tard pour retirer la proposition.',
    gameFull: 'Cette partie a atteint la limite de {{detail}} actions ; on ne peut plus qu’abandonner.',
    chatFull: 'Cette partie a atteint la limite de {{detail}} messages.',
    tooLarge: 'La requête dépasse la limite de {{detail}} octets.',
    tooFast: 'La limite est de {{detail}} messages par seconde.',
    tooManyRequests: 'La limite est de {{detail}} requêtes par minute. Patientez un peu.',
    tooManyGames: 'La limite est de {{detail}} nouvelles parties par jour et par adresse. Réessayez demain.',
    tooManyConnections: 'La limite est de {{detail}} connexions par adresse. Fermez quelques onglets.',
    tooManySpectators: 'Cette partie a atteint la limite de {{detail}} spectateurs.',
    damaged: 'Cette partie est endommagée sur le serveur. Prévenez son hébergeur.',
    internal: 'Le serveur a rencontré une erreur, et n’a rien changé.',
    serverFull: 'Le serveur a atteint sa limite de {{detail}} connexions. Réessayez plus tard.',
    storage:
      'Le disque du serveur est plein ou défaillant : rien n’a été fait. La partie est intacte ; prévenez son hébergeur et réessayez plus tard.',
  },
};
