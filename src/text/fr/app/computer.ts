import type { Translation } from '../../catalogue.ts';
import type { computer as english } from '../../en/app/computer.ts';

export const computer: Translation<typeof english> = {
  occupant: {
    person: 'Un joueur',
    recruit: 'Ordinateur : recrue',
    veteran: 'Ordinateur : vétéran',
    marshal: 'Ordinateur : maréchal',
  },
  thinking: '{{who}}. À lui de jouer…',
  paused: 'L’ordinateur est en pause.',
  slow: 'L’ordinateur tarde à répondre. Si sa réflexion s’est arrêtée, elle sera relancée.',
  unsteady:
    'Le navigateur ne cesse d’interrompre la réflexion de l’ordinateur, relancée à chaque fois. Fermer d’autres onglets peut aider.',
  failed:
    'La réflexion de l’ordinateur ne fonctionne plus : la recrue joue à sa place. Rechargez la page pour la rétablir.',
  pace: 'Coups de l’ordinateur',
  paces: {
    pause: 'En pause',
    follow: 'Suivre',
    fast: 'Rapides',
    skip: 'Sauter',
  },
  suggest: 'Suggérer un coup',
  pondering: 'Réflexion…',
  playIt: 'Le jouer',
  why: {
    orders: 'Ces groupes ont le plus à faire à ce tour.',
    pick: 'C’est là qu’il y a le plus de forces à portée de l’ennemi.',
    test: 'Les chances justifient de risquer un demi-mouvement pour un entier.',
    fire: 'C’est le tir qui a le plus de chances de faire mal.',
    square: 'Un carré ôte son mordant à la cavalerie.',
    charge: 'Le bonus de charge vaut le TdC qui le suit.',
    shock: 'C’est la meilleure des attaques possibles.',
    salvo: 'Ces unités ont le plus à perdre au TdC.',
    evade: 'Tenir coûterait plus que ne vaut l’hex.',
    counterCharge: 'Elle émousse la charge plus qu’elle ne risque.',
    recoil: 'C’est le recul le plus sûr.',
    advance: 'Cette orientation s’expose le moins à l’ennemi.',
    commander: 'De là, ses ordres atteignent le gros de l’armée.',
    takeObjective: 'Cela prend un objectif.',
    holdObjective: 'Cela garnit un objectif.',
    comeToGrips: 'Cela prépare une attaque favorable.',
    faceEnemy: 'Cela présente le front à l’ennemi.',
    siteGuns: 'C’est un meilleur emplacement pour les pièces.',
    march: 'Cela gagne du terrain vers le combat.',
    saferGround: 'La ligne est plus solide ainsi.',
    wellPlaced: 'La position actuelle convient.',
    rest: 'Les unités laissées au repos peuvent se rallier.',
    nothingPays: 'Plus rien ici ne vaut son risque.',
  },
};
