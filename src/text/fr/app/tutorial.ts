import type { Translation } from '../../catalogue.ts';
import type { tutorial as english } from '../../en/app/tutorial.ts';

export const tutorial: Translation<typeof english> = {
  title: 'Didacticiel',
  chapter: 'Chapitre',
  progress: 'Progression',
  restart: 'Recommencer',
  resumed: 'Vous en étiez à ce chapitre.',
  leave: 'Quitter',
  rule: 'Règle {{rule}}',
  next: 'Suivant',
  enemyPlays: 'L’ennemi joue…',
  offLesson: 'Gardez cela pour vos batailles.',
  readFirst: 'Cliquez sur « Suivant » pour continuer.',
  firstGame: 'Jouer les Quatre Bras contre le cadet',
  playOn: 'Finir d’abord cette bataille',
  freePlay: 'À vous de commander, contre le cadet. Prenez la ferme ! Cette bataille n’est pas sauvegardée.',
  over: 'L’exercice est terminé. La vraie bataille vous attend.',
};
