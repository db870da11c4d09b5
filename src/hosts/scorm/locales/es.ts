// Spanish, model-translated.
import { addLanguage } from '../../../core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('course', 'es', ({ n, plural }) => {
  const games = (count: number) => plural(count, { one: '# partida', other: '# partidas' });
  return {
    finish: (count) => `Objetivo: terminar ${games(count)}.`,
    win: (count) => `Objetivo: ganar ${games(count)}.`,
    progress: (done, count) => `Llevas ${n(done)} de ${n(count)}.`,
    reached: '¡Objetivo cumplido!',
    quality: (count, choices) =>
      `Objetivo: jugar bien durante ${games(count)} y al menos ${n(choices)} decisiones. Tu nota baja con la probabilidad de ganar que pierdes al plantarte pronto o tirar de más. La suerte no cuenta; las partidas abandonadas, sí.`,
    choices: (count) => `Decisiones: ${n(count)}.`,
    mark: (score) => `Nota por ahora: ${n(score)}.`,
    unmarkable: 'En este juego no se puede calificar el buen juego.',
    replaced:
      'Esta lección cambió desde tu última visita, así que sus preguntas empiezan de nuevo.',

    reopen: 'Seguir',
    keepReport: 'Antes guarda tu trabajo: abre el informe y descarga el CSV.',
    recording: {
      review:
        'No se registra nada: este intento ha terminado. Para seguir, sal, elige empezar un intento nuevo y vuelve a entrar.',
      lost: 'Tu progreso sigue sin guardarse. Puede que tu sesión se haya cerrado. Inicia sesión de nuevo y abre esta actividad desde el curso.',
      off: 'En esta visita no se registra nada.',
      old: 'Has estado ausente. Pulsa Seguir y el curso abrirá tu trabajo más reciente.',
      failed: 'No se guardó tu progreso. Deja esta página abierta y se enviará de nuevo.',
      unconfirmed:
        'Tu progreso está guardado. Si el curso no lo muestra como completado, abre de nuevo esta actividad.',
      closed:
        'Esta visita terminó y ya no se registra nada. Abre de nuevo la actividad desde el curso.',
    },
  };
});
