// French, model-translated.
import { addLanguage } from '../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('data', 'fr', ({ n }) => ({
  rtl: false,
  kinds: {
    classes: 'Classes',
    reports: 'Rapports',
    marks: 'Notes',
    code: 'Code',
    games: 'Parties',
    choices: 'Réglages',
  },
  about: {
    classes: 'Les listes de classe et les parties de chacune.',
    reports: 'Les leçons du labo, les vrais lancers et les rapports du bilan.',
    marks:
      'Les bots des élèves, leurs notes et commentaires, les objectifs et la feuille de votre plateforme.',
    code: 'Le bot que vous écrivez.',
    games:
      'Vos victoires, votre niveau, vos parties en cours, vos erreurs à revoir et les défis du jour.',
    choices:
      'Votre langue, et vos choix dans Options et dans le labo. Vos créations à intégrer aussi.',
  },
  lead: 'Tout ceci reste dans ce navigateur, et rien n’est envoyé. Une sauvegarde le protège et l’emporte sur un autre ordinateur.',
  save: 'Enregistrer une sauvegarde',
  open: 'Ouvrir une sauvegarde',
  saved: (file) =>
    `La sauvegarde est ${file}, dans vos téléchargements. Elle peut contenir des noms\u00a0: gardez-la en lieu sûr.`,
  added: (kinds) => `La sauvegarde est ouverte. Elle a complété\u00a0: ${kinds}.`,
  kept: (kinds) =>
    `Certains travaux diffèrent dans la sauvegarde, et ceux d’ici sont gardés\u00a0: ${kinds}. Pour préférer les siens, sauvegardez ce navigateur, supprimez cette catégorie et ouvrez les deux sauvegardes, celle d’ici en dernier.`,
  nothingNew: 'La sauvegarde n’a rien de plus récent que ce qui est ici.',
  needsClassPage:
    'Ses classes supprimeraient quelque chose ici ou demandent une réponse, elles ont donc été laissées de côté. Ouvrez le même fichier depuis la page Classe, qui montre d’abord chaque changement.',
  notABackup: 'Ce fichier n’est pas une sauvegarde de ce site. Rien n’a changé.',
  damaged: 'Cette sauvegarde est tronquée ou modifiée. Rien n’a changé.',
  later: 'Cette sauvegarde vient d’une version plus récente de ce site. Rien n’a changé.',
  noRoom: 'Ce navigateur n’a pas assez de place pour cette sauvegarde. Rien n’a changé.',
  size: (kilobytes) => `${n(kilobytes)} ko`,
  hasNames: 'Contient des noms',
  nothing: 'Rien n’est enregistré.',
  remove: 'Supprimer',
  askRemove: (kind) =>
    `Supprimer tout «\u00a0${kind}\u00a0» de ce navigateur\u00a0? Seule une sauvegarde le rendra.`,
  removed: (kind) => `Supprimé\u00a0: ${kind}.`,
  removeNames: 'Supprimer tous les noms',
  askRemoveNames:
    'Supprimer les classes, rapports, notes et parties qui contiennent des noms\u00a0? Vos victoires et votre code restent.',
  removedNames: 'Il ne reste aucun nom dans ce navigateur.',
  yes: 'Oui',
  no: 'Non',
}));
