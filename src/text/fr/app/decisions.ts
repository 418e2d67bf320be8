import type { Translation } from '../../catalogue.ts';
import type { decisions as english } from '../../en/app/decisions.ts';

export const decisions: Translation<typeof english> = {
  deploy: {
    chooseStack: 'Cliquez sur une pile pour la tourner, ou gardez les orientations actuelles.',
    chooseFacing: 'Cliquez sur la flèche vers laquelle l’orienter.',
    done: 'Mise en place terminée',
  },
  orders: {
    hint: 'Choisissez les groupes sur la carte ou dans la liste. Les autres seront Sans Ordres.',
    groups: 'Ordres donnés : {{given}} sur {{orders}}',
    outOfRange: 'Hors du rayon de commandement',
    reserves: 'Réserves à engager',
    reserve: '{{name}}, MA n° {{rank}}',
    priceNow_one: '{{count}} point à l’ennemi maintenant',
    priceNow_other: '{{count}} points à l’ennemi maintenant',
    priceLater: '{{points}} à partir du tour {{turn}}',
    specials: 'MAC spéciaux',
    usesLeft_one: '{{count}} emploi restant',
    usesLeft_other: '{{count}} emplois restants',
    pair: 'Paire de MAC de division',
    replaces: 'Deux MAC qui activent chacun {{formations}}, à la place de leurs MA',
    unspent_one: 'Il reste {{count}} ordre à donner : il sera perdu.',
    unspent_other: 'Il reste {{count}} ordres à donner : ils seront perdus.',
    seal: 'Sceller les ordres',
    sealAnyway: 'Sceller quand même',
  },
  special: {
    assault: 'Quelques unités d’infanterie, de toutes formations, avancent et doivent aller au choc',
    charge: 'Toute la cavalerie fait un mouvement réduit et peut charger',
    sortie:
      'Les Hollando-Belges proches de l’ennemi font un mouvement réduit ; une unité peut tirer ou aller au choc',
    salvo: 'Des unités ennemies face à des Britanniques ou à la KGL font un TdC',
  },
  pick: {
    hint: 'Les autres vont dans le bol.',
    hintWithPairs:
      'Les autres vont dans le bol. Si votre paire de division couvre la formation, c’est le MAC de division qui est joué.',
  },
  status: {
    hint: 'En cas de réussite, le groupe a des Ordres Reçus pour cette activation. Sans test, son mouvement est réduit.',
    test: 'Test ({{chance}}) : {{units}}',
    testsFirst: 'Les tests d’initiative précèdent toute action : cliquez sur une unité pour le sien.',
    secretTest: 'Test d’initiative si Sans Ordres ({{chance}}) : {{units}}',
    pass: 'Pas de test',
  },
  fire: {
    chooseBattery: 'Cliquez sur une batterie ou sur une cible signalée.',
    chooseTarget: 'Cliquez sur une cible signalée pour voir les chances.',
    roll: 'Tirez, ou cliquez sur une autre cible.',
    fire: 'Feu !',
  },
  move: {
    chooseUnit: 'Un clic prend toute la pile, un second un seul de ses pions.',
    chooseReinforcement:
      'Les renforts doivent entrer : tous ensemble, ou bien un pion ou une pile à choisir ci-dessous.',
    enter: 'Cliquez sur l’hexagone d’arrivée, ou ajoutez un pion à la pile.',
    go: 'Cliquez sur un hexagone éclairé pour avancer, ou sur une flèche pour pivoter.',
    goOrCharge:
      'Cliquez sur un hexagone éclairé pour avancer, un ennemi signalé pour charger, ou une flèche pour pivoter.',
    faceFirst: 'Cliquez sur une flèche pour choisir l’orientation. Ce mouvement peut être définitif.',
    reface: 'Les flèches changent l’orientation du dernier mouvement.',
    cost: 'Coût : {{cost}} PM sur {{allowance}}',
    stuck: 'Aucune destination n’est possible.',
    formSquare: 'Former le carré',
    leaveSquare: 'Rompre le carré',
    passToCombat: 'Passer au combat',
  },
  march: {
    start: 'Faire marcher la formation',
    bringOn: 'Les faire tous entrer',
    hint: 'Cliquez sur l’hexagone à gagner, même lointain. S’il est sur une route, la colonne la suit. Une seule annulation reprend tout.',
    cancel: 'Une unité à la fois',
    moves_one: '{{count}} unité se met en marche',
    moves_other: '{{count}} unités se mettent en marche',
    noNearer: 'Aucune ne peut s’en rapprocher',
  },
  waits: {
    pass: 'Il ne reste rien à faire : le jeu attend, pour que vous puissiez encore annuler.',
    roll: 'Il ne reste que cette attaque : le jeu attend, pour que vous puissiez encore annuler.',
  },
  charge: {
    chooseApproach: 'Choisissez l’hexagone d’où frapper. La charge se résout à l’étape de combat.',
    from: 'Charger depuis {{hex}}',
  },
  shock: {
    chooseTarget:
      'Cliquez sur un ennemi signalé : tous ceux qui le peuvent l’attaquent, sauf si vous choisissez d’abord les attaquants.',
    chooseAttackers: 'Cliquez sur un pion pour l’ajouter à l’attaque ou l’en retirer.',
    on: 'Choc sur {{hex}}',
    engagement: 'Engagement de {{units}}',
    secretEngagement: 'Engagement de {{units}}, si Sans Ordres',
    attack: 'Attaquer !',
    decline: 'Ne pas attaquer',
  },
  salvo: {
    hint: 'Cliquez sur {{most}} unités au plus.',
    test: 'TdC de {{units}}',
    fire: 'Tirer la salve !',
  },
  reaction: {
    asItStands: 'Le choc ennemi en l’état',
    stand: 'Recevoir le choc',
    holdFire: 'Ne pas tirer',
    evade: 'Cliquez sur un hexagone éclairé pour vous y replier, face à l’ennemi. Ce choix est définitif.',
    evadeThenFace: 'Cliquez sur un hexagone éclairé, puis sur une flèche.',
    chooseFacing: 'Choisir aussi l’orientation',
    square: 'Si le TdC échoue, chaque unité d’infanterie perd un niveau avant le choc.',
    counterCharge: 'Contre-charger',
    counterChargeHint: 'La cavalerie qui contre-charge fait ensuite un TdC.',
    ifCounterCharged: 'En cas de contre-charge',
    fire: 'Un attaquant qui perd un niveau quitte l’attaque.',
    fireAt: 'Tirer sur {{hex}}',
  },
  recoil: {
    chooseHex: 'Cliquez sur un hexagone éclairé.',
    chooseWay: 'Plusieurs chemins y mènent. Les unités amies traversées feront un TdC.',
    to: 'Reculer en {{hex}}',
    through: 'En {{hex}} par {{way}}',
  },
  advance: {
    face: 'Cliquez sur une flèche pour avancer avec cette orientation.',
    choose:
      'Cliquez sur les pions ou un hexagone éclairé pour choisir qui avance et où, puis sur une flèche pour l’orienter.',
    into: 'Avancer en {{hex}}',
    stay: 'Ne pas avancer',
  },
  commander: {
    move: 'Cliquez sur un hexagone éclairé. Au prochain tour, les ordres de {{name}} portent à {{range}} hexagones.',
    enter: 'Cliquez sur un hexagone éclairé. De là, les ordres de {{name}} portent à {{range}} hexagones.',
    stay: 'Le laisser sur place',
  },
  odds: {
    fire: '{{unit}} tire sur {{hex}}',
    shock: '{{what}} : {{attack}} contre {{defence}}',
    supportedShock: '{{what}} : {{attack}} contre {{defence}}, avec le soutien de {{support}}',
    ifSquare: 'Si le carré est formé',
    test: '{{what}} : {{rating}} ou moins',
    die: 'Dé {{modifier}} :',
    passes: 'réussite',
    fails: 'échec',
  },
};
