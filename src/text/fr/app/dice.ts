import type { Translation } from '../../catalogue.ts';
import type { dice as english } from '../../en/app/dice.ts';

export const dice: Translation<typeof english> = {
  verdict: {
    checking: 'Vérification des dés…',
    fair: 'Les dés étaient honnêtes.',
    noDice: 'Aucun dé n’a été lancé.',
    partial: 'Les dés correspondent à la graine, mais cet appareil ne peut pas répondre de tous.',
    broken: 'Les dés de cette partie ne sont pas fiables.',
    unchecked: 'Les dés n’ont pas pu être vérifiés.',
  },
  seedKept: 'La graine correspond à son empreinte.',
  seedsKept: 'Chaque graine correspond à son empreinte.',
  rerun:
    'Cette page a rejoué la partie ({{actions}}) : {{dice}} et {{draws}}, sans écart avec ce qui vous a été montré.',
  actions_one: '{{count}} action',
  actions_other: '{{count}} actions',
  dice_one: '{{count}} dé',
  dice_other: '{{count}} dés',
  draws_one: '{{count}} tirage',
  draws_other: '{{count}} tirages',
  late: 'Cet appareil n’a vu l’empreinte que le {{date}}, au tour {{turn}}. Elle ne prouve rien de ce qui précède : {{dice}} et {{draws}}.',
  undated:
    'Cet appareil détient l’empreinte au moins depuis le {{date}} (tour {{turn}}). Il ignore s’il l’avait pour ce qui précède : {{dice}} et {{draws}}.',
  restores_one: 'Le serveur est revenu une fois à une copie de secours, avec une nouvelle graine.',
  restores_other:
    'Le serveur est revenu {{count}} fois à une copie de secours, chaque fois avec une nouvelle graine.',
  retry: 'Réessayer',
  kept: {
    ask: 'Coller une empreinte que vous avez gardée',
    matches: 'L’empreinte que vous avez collée correspond aussi.',
    stray:
      'Aucune graine de cette partie n’a l’empreinte que vous avez collée. Vérifiez que c’est bien celle de cette partie.',
    malformed: 'Une empreinte a 64 caractères, de 0 à 9 et de a à f.',
  },
  failedCheck: {
    seed: 'Une graine ne correspond pas à l’empreinte que cet appareil a vue en premier.',
    pledge: 'Le serveur a changé son engagement sur les dés depuis que cet appareil l’a noté.',
    rewritten: 'À partir du tour {{turn}}, le serveur ne raconte plus la partie que cet appareil a vue.',
    otherSave: 'La sauvegarde fournie par le serveur n’est pas celle de cette partie.',
    history: 'Au tour {{turn}}, la sauvegarde s’écarte de la partie qui vous a été montrée.',
    illegal: 'Au tour {{turn}}, la partie contient une action que les règles refusent.',
    die: 'Au tour {{turn}}, la partie a eu « {{shown}} », là où la graine donne « {{due}} ».',
    position: 'Les actions ne mènent pas à la position finale qui vous est montrée.',
  },
};
