// French, model-translated.
import { addLanguage } from '../../../core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('course', 'fr', ({ n, plural }) => {
  const games = (count: number) => plural(count, { one: '# partie', other: '# parties' });
  return {
    finish: (count) => `Objectif\u00a0: terminer ${games(count)}.`,
    win: (count) => `Objectif\u00a0: gagner ${games(count)}.`,
    progress: (done, count) => `Tu en es à ${n(done)} sur ${n(count)}.`,
    reached: 'Objectif atteint\u00a0!',
    quality: (count, choices) =>
      `Objectif\u00a0: bien jouer pendant ${games(count)} et au moins ${n(choices)} choix. Ta note baisse avec les chances de gagner que tu perds en gardant trop tôt ou en lançant trop. Le hasard ne compte pas, les parties abandonnées si.`,
    choices: (count) => `Choix\u00a0: ${n(count)}.`,
    mark: (score) => `Note actuelle\u00a0: ${n(score)}.`,
    unmarkable: 'La qualité du jeu ne peut pas être notée ici.',
    replaced:
      'Cette leçon a changé depuis ta dernière visite, ses questions repartent donc du début.',

    reopen: 'Continuer',
    keepReport: 'Garde d’abord ton travail\u00a0: ouvre le bilan et télécharge le CSV.',
    recording: {
      review:
        'Rien n’est enregistré\u00a0: cette tentative est terminée. Pour continuer, quitte, choisis une nouvelle tentative et reviens.',
      lost: 'Ta progression n’est toujours pas enregistrée. Ta session a peut-être expiré. Reconnecte-toi, puis rouvre cette activité depuis le cours.',
      off: 'Rien n’est enregistré pendant cette visite.',
      old: 'Tu as fait une pause. Appuie sur Continuer, et le cours ouvrira ton dernier travail.',
      failed:
        'Ta progression n’a pas été enregistrée. Garde cette page ouverte, elle sera renvoyée.',
      unconfirmed:
        'Ta progression est enregistrée. Si le cours ne l’indique pas comme terminée, rouvre cette activité.',
      closed:
        'Cette visite est finie, et plus rien n’est enregistré. Rouvre l’activité depuis le cours.',
    },
  };
});
