// Brazilian Portuguese, model-translated.
import { addLanguage } from '../../../core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('course', 'pt', ({ n, plural }) => {
  const games = (count: number) => plural(count, { one: '# jogo', other: '# jogos' });
  return {
    finish: (count) => `Meta: terminar ${games(count)}.`,
    win: (count) => `Meta: ganhar ${games(count)}.`,
    progress: (done, count) => `Feito: ${n(done)} de ${n(count)}.`,
    reached: 'Meta alcançada!',
    quality: (count, choices) =>
      `Meta: jogar bem por ${games(count)} e pelo menos ${n(choices)} escolhas. Sua nota cai com a chance de ganhar que você perde ao guardar cedo ou lançar demais. A sorte não conta; os jogos abandonados, sim.`,
    choices: (count) => `Escolhas: ${n(count)}.`,
    mark: (score) => `Nota até agora: ${n(score)}.`,
    unmarkable: 'Neste jogo não é possível dar nota à qualidade das escolhas.',
    replaced: 'Esta lição mudou desde a sua última visita, então as perguntas recomeçam.',

    reopen: 'Continuar',
    keepReport: 'Antes, guarde seu trabalho: abra o relatório e baixe o CSV.',
    recording: {
      review:
        'Nada é registrado: esta tentativa terminou. Para continuar, saia, escolha uma nova tentativa e entre de novo.',
      lost: 'Seu progresso ainda não foi salvo. Sua sessão pode ter sido encerrada. Entre de novo e abra esta atividade pelo curso.',
      off: 'Nada é registrado nesta visita.',
      old: 'Você ficou ausente. Aperte Continuar, e o curso abrirá seu trabalho mais recente.',
      failed: 'Seu progresso não foi salvo. Deixe esta página aberta, e ele será enviado de novo.',
      unconfirmed:
        'Seu progresso está salvo. Se o curso não o mostrar como concluído, abra esta atividade de novo.',
      closed:
        'Esta visita terminou, e nada mais é registrado. Abra a atividade de novo pelo curso.',
    },
  };
});
