import type { Translation } from '../../../catalogue.ts';
import type { making as english } from '../../../en/app/editor/making.ts';

export const making: Translation<typeof english> = {
  blank: {
    start: 'Partir d’une bataille vierge',
    title: 'Nouvelle bataille',
    name: 'Nom',
    rows: 'Rangées d’hexagones, du nord au sud',
    columns: 'Colonnes, d’est en ouest',
    turns: 'Tours, d’une heure chacun',
    hour: 'Le tour 1 débute à',
    hint: 'Elle a un terrain dégagé, aucun pion et les tables de la série. Tout se modifie ensuite.',
    create: 'Créer la bataille',
  },
  steps: {
    title: 'Créer la bataille, pas à pas',
    done: 'Fait.',
    optional: 'Facultatif.',
    needed: 'Reste à faire pour {{armies}}.',
    step: {
      armies: {
        title: 'Nommer les armées',
        how: 'Donnez à chacune son nom, sa couleur et son bord de carte.',
      },
      map: {
        title: 'Dessiner la carte',
        how: 'Peignez terrains, niveaux, ruisseaux et routes, ou décalquez un scan.',
      },
      formations: {
        title: 'Créer les formations',
        how: 'Chaque pion appartient à une formation, une brigade par exemple, et agit avec elle.',
      },
      commanders: {
        title: 'Créer les généraux',
        how: 'Un par camp : il donne les ordres et aide au ralliement.',
      },
      units: {
        title: 'Créer les pions',
        how: 'Ajoutez une ligne, puis saisissez ses valeurs ou collez toute une liste depuis un tableur.',
      },
      setUp: { title: 'Placer les pions', how: 'Posez-les sur la carte, ou faites-les entrer par un bord.' },
      objectives: { title: 'Fixer les objectifs', how: 'Sans objectif, seules les pertes comptent.' },
    },
  },
  armies: {
    hint: 'Le jeu désigne chaque armée par son nom et la dessine à sa couleur. Si la phrase d’exemple sonne faux, saisissez aussi l’article : « l’Armée du Nord ».',
    army: { french: 'Première armée', allied: 'Seconde armée' },
    name: { en: 'Nom en anglais', fr: 'Nom en français' },
    colour: 'Couleur',
    usualColour: 'Couleur habituelle',
    edge: 'Bord de carte, où elle fuit',
  },
};
