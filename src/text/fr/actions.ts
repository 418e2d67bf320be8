import type { Translation } from '../catalogue.ts';
import type { actions as english } from '../en/actions.ts';

export const actions: Translation<typeof english> = {
  face: 'Orienter {{hex}} face au {{facing}}.',
  orders: 'Sceller : {{orders}}.',
  pick: 'Choisir le {{marker}}.',
  test: 'Tenter le test d’initiative pour {{units}}.',
  fire: 'Faire tirer {{units}} sur {{target}}.',
  move: '{{units}} en {{hex}}, face au {{facing}}.',
  square: 'Former le carré en {{hex}}.',
  charge: 'Charger {{target}} avec {{units}}, par {{hex}}.',
  shock: 'Attaquer {{target}} avec {{units}}.',
  salvo: 'Tirer la salve sur {{units}}.',
  evade: 'Esquiver en {{hex}}, face au {{facing}}.',
  counterCharge: 'Contre-charger.',
  recoil: 'Reculer en {{hex}}.',
  advance: 'Avancer {{units}} en {{hex}}, face au {{facing}}.',
  commander: 'Déplacer le général en {{hex}}.',
  pass: 'Passer.',
  resign: 'Abandonner.',
};
