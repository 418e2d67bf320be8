import type { Translation } from '../../catalogue.ts';
import type { alerts as english } from '../../en/app/alerts.ts';

export const alerts: Translation<typeof english> = {
  title: {
    turn: 'À vous de jouer',
    reminder: 'C’est toujours à vous de jouer',
    join: '{{name}} a pris place',
    joinAndTurn: '{{name}} a pris place : à vous de jouer',
    resignation: '{{name}} abandonne',
    end: 'La partie est terminée',
    rematch: '{{name}} propose une revanche',
    rematchAccepted: '{{name}} accepte la revanche',
    relink: 'L’hébergeur a donné un nouveau lien à votre place',
    opponentRelink: 'L’hébergeur a donné un nouveau lien à {{name}}',
    test: 'Les alertes fonctionnent sur cet appareil',
  },
  body: '{{scenario}} contre {{name}}, tour {{turn}}',

  working: 'Un instant…',
  about: 'Sur cet appareil, pour toutes vos parties, même page fermée.',
  on: 'Alertes activées : cet appareil est prévenu pour toutes vos parties, même page fermée.',
  turnOff: 'Couper les alertes',
  test: 'Envoyer un essai',
  tested: {
    sent: 'Essai envoyé. Si rien ne s’affiche, vérifiez que cet appareil permet les notifications du navigateur.',
    delayed: 'Le service de notification est lent ou injoignable. Le serveur réessaiera.',
    refused: 'Le service de notification a refusé l’essai ({{status}}). Prévenez l’hébergeur du serveur.',
    gone: 'Le service de notification ne connaît plus cet appareil. Coupez les alertes, puis réactivez-les.',
  },
  retry: 'Réessayer',
  unanswered: 'Le navigateur a besoin de votre accord. Réessayez, et autorisez les notifications.',
  denied:
    'Pour recevoir des alertes, autorisez les notifications dans les réglages du navigateur pour ce site.',
  plainHttp: 'Les alertes demandent une adresse https, que l’hébergeur du serveur peut mettre en place.',
  noService:
    'Ce navigateur n’a pas pu s’abonner à son service de notification, comme il arrive en navigation privée.',
  notHosted: 'L’hébergeur de ce serveur a coupé les alertes page fermée.',
  iphone: 'Sur iPhone ou iPad',
  iphoneNeeds:
    'Il faut iOS 16.4 ou plus, et le jeu sur l’écran d’accueil. Copiez le lien de votre place ; dans Safari, choisissez Partager, puis « Sur l’écran d’accueil ». Ouvrez le jeu par son icône, collez le lien sous « J’ai un lien », et activez-y les alertes.',
};
