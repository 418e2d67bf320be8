import type { Translation } from '../../catalogue.ts';
import type { push as english } from '../../en/cli/push.ts';

export const push: Translation<typeof english> = {
  services:
    'les services de notification permis aux alertes, séparés par des virgules : des hôtes, « default » pour ceux des navigateurs, ou « none »',
  contact: 'où un service de notification peut vous joindre : une adresse électronique ou https',
  badService: 'Chaque service s’écrit hôte, hôte:port ou *.domaine, sans https://.',
  badContact: 'Il faut une adresse électronique ou https, sous un nom de domaine public.',
};
